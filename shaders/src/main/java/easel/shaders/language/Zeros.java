package easel.shaders.language;

import easel.gl.GlslType;
import easel.shaders.language.DeclarationParser.Shared;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** WebGL starts every variable, {@code out} parameter and output at zero. This adds the code for that on the desktop. */
final class Zeros {
    /** More numbers than this get a loop. Mesa takes seconds to compile a constructor of a few thousand. */
    private static final int MOST_WITHOUT_LOOP = 64;

    private static final Set<String> BEFORE_A_STATEMENT = Vocabulary.words("{ } ; :");

    private final Compilation unit;
    /** These wait until they are wanted, which they are not in a build. */
    private final List<Runnable> edits = new ArrayList<>();

    private final List<Symbol> largeGlobals = new ArrayList<>();
    private final Map<Struct, String> structNames = new HashMap<>();
    /** The structs that have no name, each with its word {@code struct}. One gets a name only if its zero needs it. */
    private final Map<Struct, Integer> unnamed = new HashMap<>();

    Zeros(Compilation unit) {
        this.unit = unit;
    }

    void noteStruct(Struct struct, String desktopName) {
        structNames.put(struct, desktopName);
    }

    void noteUnnamedStruct(Struct struct, int keyword) {
        unnamed.put(struct, keyword);
    }

    /** For a variable that has just been declared with no initializer. */
    void initialize(Symbol variable, Shared declaration) {
        int last = unit.in.last();
        int before = declaration.token() - (declaration.qualifiers().precision().isEmpty() ? 1 : 2);
        boolean amongStatements =
                BEFORE_A_STATEMENT.contains(unit.in.token(before).text());
        if (!isLarge(variable.type()) || (variable.local && !amongStatements)) {
            add(variable.type(), () -> unit.desktop.add(last, " = " + zero(variable.type())));
        } else if (variable.local) {
            // The loop interrupts the declaration, since the next variable's initializer may read this one.
            boolean goesOn = unit.in.at(",");
            add(variable.type(), () -> {
                String rest = goesOn ? " " + spelled(declaration.type()) + " " : "";
                unit.desktop.replace(last + 1, last + 1, ";" + clear(variable) + rest);
            });
        } else {
            largeGlobals.add(variable);
        }
    }

    /** For an {@code out} parameter of the body that starts at {@code brace}. */
    void assign(Symbol parameter, int brace) {
        add(parameter.type(), () -> unit.desktop.add(brace, clear(parameter)));
    }

    /** For a function that may reach its last brace, which follows {@code last}, with no value to return. */
    void returnAtEnd(Type result, int last) {
        add(result, () -> unit.desktop.add(last, " return " + zero(result) + ";"));
    }

    /** Edits the desktop's text. An output may be declared below {@code main}, so a new one at the end calls the old. */
    void apply() {
        edits.forEach(Runnable::run);
        StringBuilder main = new StringBuilder(" void main() {");
        Stream.concat(largeGlobals.stream(), outputs()).forEach(variable -> main.append(clear(variable)));
        unit.desktop.add(unit.in.last(), main + " " + DesktopNames.of("main") + "(); }");
    }

    private void add(Type type, Runnable edit) {
        if (!type.holds(GlslType::isSampler)) {
            edits.add(edit);
        }
    }

    /** Merely to write a fragment output, the depth or a point's size would change what a draw does. */
    private Stream<Symbol> outputs() {
        return Stream.concat(
                unit.outputs.stream().filter(output -> unit.isVertex() || output.reachable),
                unit.builtIns.stream()
                        .filter(builtIn -> builtIn.qualifiers.is("out"))
                        .filter(output -> output.reachable || output.name().equals("gl_Position")));
    }

    private static boolean isLarge(Type type) {
        return type.holdsArray() && type.components() > MOST_WITHOUT_LOOP;
    }

    private String clear(Symbol variable) {
        return clear(variable.desktopName, variable.type(), 0);
    }

    /** Statements that set something to zero. They name no struct, so an output's matches the other stage's as before. */
    private String clear(String target, Type type, int depth) {
        if (type.isArray() && isLarge(type)) {
            String index = "easel_i" + depth;
            return " for (int " + index + " = 0; " + index + " < " + type.arrayLength() + "; " + index + "++) {"
                    + clear(target + "[" + index + "]", type.array(0), depth + 1) + " }";
        } else if (type.isArray() || type.struct() == null) {
            return " " + target + " = " + zero(type) + ";";
        }
        return type.members().stream()
                .map(member -> clear(target + "." + member.desktopName, member.type(), depth))
                .collect(Collectors.joining());
    }

    private String zero(Type type) {
        List<String> arguments = type.isArray()
                ? Collections.nCopies(type.arrayLength(), zero(type.array(0)))
                : type.struct() == null
                        ? List.of("0")
                        : type.members().stream()
                                .map(member -> zero(member.type()))
                                .toList();
        return spelled(type) + "(" + String.join(", ", arguments) + ")";
    }

    private String spelled(Type type) {
        Struct struct = type.struct();
        Integer keyword = unnamed.remove(struct);
        if (keyword != null) {
            structNames.put(struct, DesktopNames.ofStruct("struct", keyword));
            unit.desktop.add(keyword, " " + structNames.get(struct));
        }
        return structNames.getOrDefault(struct, type.name()) + (type.isArray() ? "[" + type.arrayLength() + "]" : "");
    }
}
