package easel.conformance.shaders;

import java.util.ArrayList;
import java.util.List;

/** Writes declarations with every sort of qualifier, and pairs whose shared declarations nearly agree. */
final class RandomDeclarations {
    private static final String STRUCTS = "struct P { float a; mat2 m; }; struct I { int a; }; struct A { vec2 a[2]; };"
            + " struct N { P p; }; struct T { sampler2D t; }; struct B { bool b; };\n";
    private static final String TYPES = "float vec2 vec3 vec4 vec4 int uvec2 bool mat2 mat3x2 mat2x4 mat4 P P I A N";
    private static final String QUALIFIERS =
            "const in out inout uniform uniform in out flat smooth centroid invariant highp lowp"
                    + " layout(location=0) layout(location=1) layout(location=14) layout(std140) layout(row_major) layout(column_major,std140)";

    private RandomDeclarations() {}

    static Case single(Dice dice) {
        boolean vertex = dice.oneIn(2);
        String globals = dice.several(1, 2, "\n", () -> declaration(dice));
        String local = dice.oneIn(8) ? declaration(dice) : dice.word("_ _ _ a; b; a=a; a.a; a[0]; a[0]=a[1]; a==a;");
        String code = STRUCTS + globals + "\nvoid main() { " + local + " }\n";
        return dice.oneIn(10) ? new Case(null, Case.VERTEX_HEAD + code.replace(STRUCTS, "")) : Case.alone(vertex, code);
    }

    private static String declaration(Dice dice) {
        return switch (dice.below(12)) {
            case 0, 1 ->
                dice.word("_ _ _ layout(std140)") + qualifiers(dice, dice.below(3) / 2) + " uniform K" + dice.below(3)
                        + " { " + dice.several(1, 2, " ", () -> typed(dice, dice.below(2)) + " " + name(dice) + ";")
                        + " } "
                        + dice.maybe(2, name(dice)) + ";";
            case 2 ->
                qualifiers(dice, dice.below(2)) + " struct " + dice.word("Q Q _ a P") + " { "
                        + typed(dice, dice.below(3) / 2) + " " + name(dice) + "; } " + dice.maybe(2, name(dice)) + ";";
            case 3, 4 ->
                (dice.oneIn(3) ? typed(dice, dice.below(2)) : "void") + " f("
                        + dice.several(0, 2, ", ", () -> typed(dice, dice.below(3)) + " " + dice.maybe(2, name(dice)))
                        + ")"
                        + dice.word("; {}");
            case 5 ->
                dice.word("invariant~a; invariant~gl_Position; precision~lowp~int; precision~highp~sampler3D;")
                        + dice.maybe(4, qualifiers(dice, 2) + ";");
            default ->
                typed(dice, dice.below(4)) + " "
                        + dice.several(dice.oneIn(6) ? 0 : 1, dice.oneIn(4) ? 2 : 1, ", ", () -> name(dice)) + ";";
        };
    }

    private static String qualifiers(Dice dice, int count) {
        return dice.oneIn(3) && count > 1
                ? dice.word("_ _ invariant layout(location=2)") + " " + dice.word("_ flat smooth") + " "
                        + dice.word("_ _ centroid") + " " + dice.word("in out") + " " + dice.word("_ mediump")
                : dice.several(count, count, " ", () -> dice.word(QUALIFIERS));
    }

    private static String typed(Dice dice, int qualifiers) {
        return qualifiers(dice, qualifiers) + " " + dice.word(TYPES + " T B sampler2D sampler3D void")
                + dice.maybe(12, dice.word("[2] []"));
    }

    private static String name(Dice dice) {
        return dice.word("a a b c d") + dice.maybe(5, dice.word("[2] [2] [1] [5] []"));
    }

    static Case pair(Dice dice) {
        StringBuilder[] heads = {new StringBuilder(), new StringBuilder()};
        StringBuilder[] uses = {new StringBuilder(), new StringBuilder()};
        for (int i = dice.below(5); i >= 0; i--) {
            List<String> choices = dice.pick(templates("n" + i));
            List<String> chosen =
                    new ArrayList<>(choices.stream().map(dice::word).toList());
            for (int stage = 0; stage < 2; stage++) {
                if (!dice.oneIn(12)) {
                    String line = String.join(" ", chosen.subList(1, chosen.size()));
                    heads[stage]
                            .append(line.replace("varying", stage == 0 ? "out" : "in"))
                            .append('\n');
                    uses[stage].append(dice.oneIn(4) ? "" : chosen.get(0));
                }
                int changed = 1 + dice.below(choices.size() - 1);
                chosen.set(changed, dice.word(choices.get(changed)));
            }
        }
        for (int i = dice.below(4); i > 0; i--) {
            heads[0].append(dice.maybe(2, "layout(location=" + dice.below(16) + ") "))
                    .append("in " + dice.word("float ivec2 mat2 mat4 mat4 mat3x2") + " at" + i + ";\n");
        }
        String structs =
                "struct P { highp float a; mat2 m; }; struct I { int a; }; struct R { vec2 a; }; struct N { P p; };\n";
        return new Case(
                Case.VERTEX_HEAD + structs + heads[0] + "void main() { " + uses[0]
                        + dice.maybe(4, "gl_PointSize = 1.0;") + " }\n",
                Case.FRAGMENT_HEAD + dice.maybe(2, "precision highp int;\n") + structs + heads[1]
                        + "out vec4 color; void main() { " + uses[1] + dice.maybe(4, "color = gl_FragCoord;") + " }\n");
    }

    /** A way to use a declaration, then its parts; of each, the options. */
    private static List<List<String>> templates(String name) {
        String types = "float vec2 vec3 vec4 int uvec2 mat2 mat3x2 mat2x4";
        String precisions = "_ _ _ highp mediump";
        String packings = "_ _ layout(row_major) layout(column_major)";
        return List.of(
                List.of(
                        name + ";",
                        "_ _ flat flat smooth",
                        "_ _ centroid",
                        "varying",
                        precisions,
                        types,
                        name,
                        "_ _ [2] [7] [12]",
                        ";"),
                List.of(
                        name + ";",
                        "flat",
                        "varying",
                        "float vec2 vec3 vec4 mat2 mat3 mat4x2",
                        name,
                        "[3] [5] [9] [14] [20]",
                        ";"),
                List.of(name + ";", "flat flat _", "varying", "P I R", name, ";"),
                List.of(name + ";", "uniform", precisions, types + " sampler2D samplerCube", name, "_ _ [2] [3]", ";"),
                List.of(name + ";", "uniform", "P I R N bool", name, "_ _ [2]", ";"),
                List.of(
                        "_",
                        "_ _ _ layout(row_major)~uniform;",
                        packings,
                        "uniform",
                        "K" + name + " K" + name + " L" + name,
                        "{",
                        packings,
                        "P I R N float int highp~int mat2 bool",
                        name + " " + name + " m",
                        "_ _ [2]",
                        ";",
                        "_ _ vec2~z" + name + ";",
                        "}",
                        "_ _ i" + name + " j" + name + " i" + name + "[2]",
                        ";"),
                List.of("_", "uniform", "float", "m", ";"));
    }
}
