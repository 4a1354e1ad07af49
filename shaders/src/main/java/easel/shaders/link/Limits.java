package easel.shaders.link;

import easel.gl.Gl;
import easel.gl.GlslType;
import easel.gl.Variable;
import easel.shaders.language.Stage;
import easel.shaders.language.Symbol;
import easel.shaders.source.Diagnostics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/**
 * What a program may ask of a device. Passing what WebGL2 guarantees earns a warning; passing what Chromium gives on a
 * desktop computer is an error.
 */
public final class Limits {
    private static final int ATTRIBUTES = 16;
    private static final Limit VERTEX_UNIFORMS = new Limit("uniform vectors", 256, 4096);
    private static final Limit FRAGMENT_UNIFORMS = new Limit("uniform vectors", 224, 4096);
    private static final Limit SAMPLERS = new Limit("texture units", 16, 32);
    private static final Limit BLOCKS = new Limit("uniform blocks", 12, 14);
    private static final Limit BLOCK_BYTES = new Limit("bytes in one uniform block", 16_384, 65_536);
    private static final Limit VARYINGS = new Limit("vectors between the stages", 15, 31);

    private Limits() {}

    private record Limit(String what, int guaranteed, int usual) {
        /** Blames the declaration with which the running total first passes the limit. */
        void check(List<Symbol> symbols, ToLongFunction<Symbol> cost, Diagnostics diagnostics) {
            long total = symbols.stream().mapToLong(cost).sum();
            long left = total > usual ? usual : guaranteed;
            for (Symbol symbol : symbols) {
                left -= cost.applyAsLong(symbol);
                if (left < 0) {
                    report(symbol, Long.toString(total), total > usual, diagnostics);
                    return;
                }
            }
        }

        void report(Symbol symbol, String need, boolean tooMuch, Diagnostics diagnostics) {
            String text = "with '%s' the shader needs %s %s. WebGL2 guarantees %d, and "
                    .formatted(symbol.name(), need, what, guaranteed);
            if (tooMuch) {
                diagnostics.error(symbol.at(), text + "browsers give at most " + usual);
            } else {
                diagnostics.warning(symbol.at(), text + "some devices have no more");
            }
        }
    }

    /** Validates what one stage asks by itself: no program that holds it could link otherwise. */
    public static void check(Stage stage, Diagnostics diagnostics) {
        List<Symbol> active =
                stage.uniforms().stream().filter(Symbol::isReachable).toList();
        if (stage.kind() == Gl.VERTEX_SHADER) {
            checkAttributes(stage.inputs(), diagnostics);
        }
        Limit uniforms = stage.kind() == Gl.VERTEX_SHADER ? VERTEX_UNIFORMS : FRAGMENT_UNIFORMS;
        uniforms.check(active, uniform -> sum(uniform, type -> type.isSampler() ? 0 : type.columns()), diagnostics);
        SAMPLERS.check(active, uniform -> sum(uniform, type -> type.isSampler() ? 1 : 0), diagnostics);
        BLOCKS.check(stage.blocks(), block -> block.type().count(), diagnostics);
        for (Symbol block : stage.blocks()) {
            BLOCK_BYTES.check(List.of(block), one -> Std140.layout(one).size(), diagnostics);
        }
    }

    private static long sum(Symbol uniform, ToLongFunction<GlslType> cost) {
        return Declarations.variables(List.of(uniform), -1).stream()
                .mapToLong(part -> cost.applyAsLong(part.type()) * Math.max(1, part.arrayLength()))
                .sum();
    }

    /** Attributes with a location are placed first; each of the others takes the first gap that it fits. */
    private static void checkAttributes(List<Symbol> attributes, Diagnostics diagnostics) {
        Symbol[] holders = new Symbol[ATTRIBUTES];
        List<Symbol> ordered = new ArrayList<>(attributes);
        ordered.sort((a, b) -> Boolean.compare(a.location() < 0, b.location() < 0));
        for (Symbol attribute : ordered) {
            int size = Objects.requireNonNull(attribute.type().basic()).columns();
            int start = Math.max(0, attribute.location());
            while (attribute.location() < 0 && holder(holders, start, size) >= 0) {
                start++;
            }
            int taken = holder(holders, start, size);
            if (start + size > ATTRIBUTES) {
                diagnostics.error(
                        attribute.at(),
                        "'" + attribute.name() + "' does not fit in the " + ATTRIBUTES
                                + " attribute locations, of which a matrix takes one for each column");
                return;
            } else if (taken >= 0) {
                diagnostics.error(
                        attribute.at(),
                        "'%s' and '%s' share location %d (a matrix takes one location for each column)"
                                .formatted(holders[taken].name(), attribute.name(), taken));
            }
            Arrays.fill(holders, start, start + size, attribute);
        }
    }

    /** The first location of a range that is taken, or -1. */
    private static int holder(Symbol[] holders, int start, int size) {
        for (int location = start; location < Math.min(holders.length, start + size); location++) {
            if (holders[location] != null) {
                return location;
            }
        }
        return -1;
    }

    static void checkVaryings(Stage vertex, Stage fragment, Diagnostics diagnostics) {
        Set<String> outputs = vertex.outputs().stream().map(Symbol::name).collect(Collectors.toSet());
        List<Symbol> varyings = new ArrayList<>(fragment.inputs().stream()
                .filter(input -> input.isUsed() && outputs.contains(input.name()))
                .toList());
        if (varyings.isEmpty()) {
            return;
        }
        Symbol last = varyings.get(varyings.size() - 1);
        varyings.addAll(vertex.builtInVaryings());
        varyings.addAll(fragment.builtInVaryings());
        List<Variable> parts = Declarations.variables(varyings, -1);
        if (!Packing.fits(parts, VARYINGS.guaranteed)) {
            boolean tooMuch = !Packing.fits(parts, VARYINGS.usual);
            VARYINGS.report(
                    last, "more than " + (tooMuch ? VARYINGS.usual : VARYINGS.guaranteed), tooMuch, diagnostics);
        }
    }
}
