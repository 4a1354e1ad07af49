package easel.shaders.link;

import easel.gl.Spelling;
import easel.shaders.language.Stage;
import easel.shaders.language.Symbol;
import easel.shaders.language.Type;
import easel.shaders.source.Diagnostics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Compares all that two stages share, as a browser does when it links them. Faults are placed in the fragment stage. */
public final class Linker {
    private final Stage vertex;
    private final Stage fragment;
    private final Diagnostics diagnostics;

    private Linker(Stage vertex, Stage fragment, Diagnostics diagnostics) {
        this.vertex = vertex;
        this.fragment = fragment;
        this.diagnostics = diagnostics;
    }

    /** Validates a pair. Each stage must also pass {@link Limits#check(Stage, Diagnostics)}. */
    public static void link(Stage vertex, Stage fragment, Diagnostics diagnostics) {
        Linker linker = new Linker(vertex, fragment, diagnostics);
        linker.varyings();
        forShared(vertex.uniforms(), fragment.uniforms(), linker::uniform);
        forShared(vertex.blocks(), fragment.blocks(), linker::block);
        linker.globalNames();
        Limits.checkVaryings(vertex, fragment, diagnostics);
    }

    private void varyings() {
        Map<String, Symbol> outputs = byName(vertex.outputs());
        for (Symbol input : fragment.inputs()) {
            Symbol output = outputs.get(input.name());
            if (output == null) {
                if (input.isUsed() && !diagnostics.isFull()) {
                    diagnostics.error(
                            input.at(),
                            "'%s' is not an output of %s. %s"
                                    .formatted(
                                            input.name(),
                                            vertex.name(),
                                            Spelling.suggest(input.name(), outputs.keySet())));
                }
                continue;
            }
            String difference = output.isFlat() == input.isFlat()
                    ? difference(input.name(), output, input, false)
                    : contrast(input.name(), interpolation(input), interpolation(output), output)
                            + ". Write flat in both stages, or in neither";
            if (input.isUsed()) {
                report(input, difference);
            } else if (!difference.isEmpty()) {
                diagnostics.warning(input.at(), difference + ". Browsers allow this only while it is unused");
            }
        }
    }

    private static String interpolation(Symbol varying) {
        return varying.isFlat() ? "flat" : "smooth";
    }

    private void uniform(Symbol inVertex, Symbol inFragment) {
        boolean precisionMatters = inVertex.isUsed() && inFragment.isUsed();
        report(inFragment, difference(inFragment.name(), inVertex, inFragment, precisionMatters));
    }

    private void block(Symbol inVertex, Symbol inFragment) {
        String name = inFragment.name();
        if (inVertex.hasInstanceName() != inFragment.hasInstanceName()) {
            report(
                    inFragment,
                    "block '" + name + "' must have an instance name in both stages or in neither; see "
                            + inVertex.at());
        } else {
            report(inFragment, difference(name, inVertex, inFragment, true));
        }
    }

    /** Members of a block without an instance name are known by their own names, like plain uniforms. */
    private void globalNames() {
        Map<String, Global> inVertex = globals(vertex);
        globals(fragment).forEach((name, here) -> {
            Global there = inVertex.get(name);
            if (there != null && !here.home.equals(there.home)) {
                report(here.symbol, contrast(name, here.home, there.home, there.symbol) + ". Rename one");
            }
        });
    }

    private record Global(Symbol symbol, String home) {}

    private static Map<String, Global> globals(Stage stage) {
        Map<String, Global> globals = new LinkedHashMap<>();
        stage.uniforms().forEach(uniform -> globals.put(uniform.name(), new Global(uniform, "a plain uniform")));
        for (Symbol block : stage.blocks()) {
            if (!block.hasInstanceName()) {
                block.type()
                        .members()
                        .forEach(member -> globals.put(member.name(), new Global(member, "in block " + block.name())));
            }
        }
        return globals;
    }

    /** The first way in which two declarations differ; empty if they agree. */
    private static String difference(String name, Symbol there, Symbol here, boolean precisionMatters) {
        Type type = here.type();
        if (!type.toString().equals(there.type().toString())) {
            return contrast(name, type.toString(), there.type().toString(), there);
        }
        boolean sampler = type.basic() != null && type.basic().isSampler();
        if (precisionMatters && !sampler && !here.precision().equals(there.precision())) {
            return contrast(name, here.precision(), there.precision(), there) + ". Declare it 'highp " + type.name()
                    + "' in both stages";
        }
        boolean packingMatters = type.isBlock() || type.holds(basic -> basic.columns() > 1);
        if (packingMatters && here.isRowMajor() != there.isRowMajor()) {
            return contrast(name, packing(here), packing(there), there);
        }
        List<Symbol> members = type.members();
        List<Symbol> others = there.type().members();
        for (int i = 0; i < Math.max(members.size(), others.size()); i++) {
            String member = i < members.size() ? "'" + members.get(i).name() + "'" : "missing";
            String otherMember = i < others.size() ? "'" + others.get(i).name() + "'" : "missing";
            String difference = member.equals(otherMember)
                    ? difference(name + "." + members.get(i).name(), others.get(i), members.get(i), precisionMatters)
                    : "member " + (i + 1) + " of " + contrast(name, member, otherMember, there);
            if (!difference.isEmpty()) {
                return difference;
            }
        }
        return "";
    }

    private static String packing(Symbol symbol) {
        return symbol.isRowMajor() ? "row_major" : "column_major";
    }

    private static String contrast(String name, String here, String there, Symbol other) {
        return "'" + name + "' is " + here + " here, but " + there + " at " + other.at();
    }

    private void report(Symbol symbol, String difference) {
        if (!difference.isEmpty()) {
            diagnostics.error(symbol.at(), difference);
        }
    }

    private static void forShared(List<Symbol> inVertex, List<Symbol> inFragment, BiConsumer<Symbol, Symbol> compare) {
        Map<String, Symbol> names = byName(inVertex);
        for (Symbol symbol : inFragment) {
            Symbol other = names.get(symbol.name());
            if (other != null) {
                compare.accept(other, symbol);
            }
        }
    }

    private static Map<String, Symbol> byName(List<Symbol> symbols) {
        Map<String, Symbol> names = new LinkedHashMap<>();
        symbols.forEach(symbol -> names.put(symbol.name(), symbol));
        return names;
    }
}
