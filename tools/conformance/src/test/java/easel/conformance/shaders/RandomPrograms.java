package easel.conformance.shaders;

import easel.conformance.shaders.RandomExpressions.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes whole shaders, with structs, functions, constants and control flow. About half have a slip somewhere. */
final class RandomPrograms {
    private static final String SAMPLERS =
            "uniform sampler2D image, images[2]; uniform lowp sampler2DShadow shadows; uniform highp usampler3D ids;\n";
    private static final Pattern SCRATCH = Pattern.compile("scratch_([a-z]\\w+)");

    private final Dice dice;
    private final RandomExpressions expressions;
    private int names;
    private int loops;
    private String result = "void";

    private RandomPrograms(Dice dice) {
        this.dice = dice;
        expressions = new RandomExpressions(dice, dice.pick(List.of(60, 200, 1000)));
    }

    static Case next(Dice dice) {
        RandomPrograms program = new RandomPrograms(dice);
        String code = dice.several(0, 5, "\n", program::global);
        program.result = "void";
        code += "\nvoid main() " + program.block(2) + "\n";
        String scratch = SCRATCH.matcher(code)
                .results()
                .map(use -> use.group(1) + " " + use.group() + "[2];")
                .distinct()
                .collect(Collectors.joining());
        return Case.alone(dice.oneIn(5), SAMPLERS + scratch + "\n" + code);
    }

    private String global() {
        return switch (dice.below(6)) {
            case 0 -> struct();
            case 1, 2 -> function();
            case 3 -> variable("uniform ", null, false);
            default -> dice.oneIn(3) ? variable("", true, true) : variable("const ", true, false);
        };
    }

    private String struct() {
        List<String> members = new ArrayList<>();
        String body = dice.several(1, 3, " ", () -> {
            members.add(expressions.type());
            return members.get(members.size() - 1) + " m" + (members.size() - 1) + ";";
        });
        String name = "S" + names++;
        expressions.structs.put(name, members);
        return "struct " + name + " { " + body + " }; " + name + " scratch_" + name + "[2];";
    }

    private String function() {
        result = dice.oneIn(4) ? "void" : expressions.type();
        List<String> signature = new ArrayList<>(List.of("f" + dice.below(3), result));
        return scoped(() -> {
            String head = result + " " + signature.get(0) + "("
                    + dice.several(0, 3, ", ", () -> {
                        String storage = dice.word("_ _ in~ const~ out~ inout~");
                        String type = expressions.type();
                        signature.add((storage.endsWith("out ") ? "=" : "") + type);
                        expressions.variables.add(new Name("p" + names, type, false, !storage.equals("const ")));
                        return storage + type + " p" + names++;
                    })
                    + ")";
            String body = statements(1) + (expressions.slips() ? "" : returning());
            expressions.functions.add(signature);
            return dice.maybe(4, head + "; ") + head + (expressions.slips() ? ";" : " { " + body + " }");
        });
    }

    /** {@code constantValue} is null for no initializer. */
    private String variable(String storage, Boolean constantValue, boolean writable) {
        String type = expressions.type();
        String name = expressions.slips() ? dice.word("sin length texture f0 S0 v0 p1 image") : "v" + names++;
        String value = constantValue == null ? "" : " = " + expressions.of(type, 3, constantValue);
        expressions.variables.removeIf(other -> other.name().equals(name));
        expressions.variables.add(new Name(name, type, storage.equals("const "), writable));
        return storage + (dice.oneIn(2) ? type + " " + name : type.replaceFirst("\\[2]|$", " " + name + "$0")) + value
                + ";";
    }

    private String block(int depth) {
        return scoped(() -> "{ " + statements(depth) + " }");
    }

    private String statements(int depth) {
        return dice.several(1, 3, "\n", () -> statement(depth));
    }

    private String statement(int depth) {
        String type = expressions.type();
        return switch (dice.below(depth > 0 ? 14 : 8)) {
            case 0, 1 -> variable("", false, true);
            case 2 -> variable("const ", true, false);
            case 3, 4 -> expressions.target(type) + " = " + expressions.of(type, 3, false) + ";";
            case 5 -> expressions.of(type, 2, false) + ";";
            case 6 -> "float a" + names + "[(" + expressions.of("int", 2, true) + " & 3) + 1]; a" + names++ + "[0];";
            case 7 -> loops > 0 || expressions.slips() ? dice.word("break; break; continue; discard;") : returning();
            case 8, 9 ->
                "if (" + definedCondition() + ") " + body(depth) + (dice.oneIn(2) ? " else " + body(depth) : "");
            case 10 ->
                "for (int i = 0; " + dice.pick(List.of("i < 2", "i < 3", definedCondition(), "")) + "; i++) "
                        + loop(depth);
            case 11 ->
                dice.oneIn(2)
                        ? "while (" + definedCondition() + ") " + loop(depth)
                        : "do " + loop(depth) + " while (" + condition() + ");";
            case 12 -> cases(depth);
            default -> block(depth - 1);
        };
    }

    private String cases(int depth) {
        String type = dice.word("int uint");
        return "switch (" + expressions.of(type, 1, false) + ") {"
                + scoped(() -> dice.several(
                        0,
                        3,
                        " ",
                        () -> (dice.oneIn(6) ? "default" : "case " + type + "(" + names++ + ")") + ": "
                                + (dice.oneIn(5) ? dice.word("_ ; {}") : statement(depth - 1))
                                + dice.maybe(2, " break;")))
                + "}";
    }

    private String loop(int depth) {
        loops++;
        String body = body(depth);
        loops--;
        return body;
    }

    private String body(int depth) {
        return dice.oneIn(3) ? scoped(() -> statement(depth - 1)) : block(depth - 1);
    }

    private String condition() {
        return expressions.of("bool", 2, false);
    }

    /** Never a constant whose value GLSL leaves undefined, since whether a loop ends, or a branch is dropped, would be too. */
    private String definedCondition() {
        return dice.oneIn(3) ? dice.word("true false 1<2") : condition() + " == " + expressions.target("bool");
    }

    private String returning() {
        return "return " + (result.equals("void") ? "" : expressions.of(result, 2, false)) + ";";
    }

    private String scoped(Supplier<String> code) {
        List<Name> outer = List.copyOf(expressions.variables);
        String written = code.get();
        if (!expressions.slips()) {
            expressions.variables.retainAll(outer);
        }
        return written;
    }
}
