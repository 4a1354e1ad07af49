package easel.conformance.jvm;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes seeded methods of arithmetic, casts, comparisons, loops and exceptions, over variables, fields and arrays. */
final class RandomJava {
    private enum Type {
        INT("0", "1", "-1", "2", "7", "10", "-13", "31", "33", "255", "262145", "16777217", "0x7FFFFFFF", "0x80000000"),
        LONG("0L", "1L", "-1L", "3L", "64L", "4294967296L", "9007199791611905L", "Long.MAX_VALUE", "Long.MIN_VALUE"),
        FLOAT(
                "0f",
                "-0f",
                "1f",
                "0.1f",
                "0.2f",
                "0.7f",
                "-2.5f",
                "10f",
                "3e9f",
                "1e-40f",
                "43758.5453f",
                "3e38f",
                "Float.NaN"),
        DOUBLE("0.0", "-0.0", "0.1", "0.3", "3.0", "-7.25", "1e16", "1e-300", "1e300", "2147483647.5", "Double.NaN");

        private final List<String> literals;

        Type(String... literals) {
            this.literals = List.of(literals);
        }

        String keyword() {
            return name().toLowerCase(Locale.ROOT);
        }

        String letter() {
            return keyword().substring(0, 1);
        }

        boolean isWhole() {
            return this == INT || this == LONG;
        }
    }

    private static final List<Type> TYPES = List.of(Type.values());
    /** These change which object a variable refers to. */
    private static final List<String> MOVES = List.of(
            "p = q;",
            "q = new Box();",
            "own = new Box();",
            "if (i1 > 9) { p = null; }",
            "if (i0 > 1) { p = own; }",
            "if (p != null) { si--; }");

    private static final int INPUTS = 12;

    private final Random random;
    private int loops;

    RandomJava(long seed) {
        random = new Random(seed);
    }

    /** A subclass of {@link LanguageProbes} in the unnamed package. Its topic "generated" runs each method on many inputs. */
    String source(String className, int methods) {
        return """
                import easel.conformance.jvm.*;
                import org.joml.Random;
                public final class %s extends LanguageProbes {
                    static final class Box { int i; long l; float f; double d; }
                    static int si; static long sl; static float sf; static double sd;
                    %s
                    %s
                    @Override protected void generated(Transcript out) {
                        Random random = new Random(1);
                        for (int method = 0; method < %d; method++) for (int input = 0; input < %d; input++) {
                            int chosen = method;
                            Box p = new Box(), q = random.nextInt(2) == 0 ? p : new Box();
                            si = 0; sl = 0; sf = 0; sd = 0;
                            out.addWithMessage("m" + method + " on input " + input, () -> {
                                try { return call(chosen, p, q, random); } catch (NullPointerException e) { return "null " + si; }
                            });
                        }
                    }
                    static String call(int method, Box p, Box q, Random random) {
                        %s
                        switch (method) { %s default: return null; }
                    }
                    static String bits(long whole) { return " " + whole; }
                    static String bits(double real) { return " " + Long.toHexString(Double.doubleToLongBits(real)); }
                    %s
                }
                """.formatted(
                className,
                forEachType("static final $type[] $xValues = {$literals};"),
                forEachType("static $type $xCall($type value) { si++; return value; }"),
                methods,
                INPUTS,
                forEachType("$type $x0 = $xValues[random.nextInt($xValues.length)];"
                        + "$type $x1 = ($type) (random.nextFloat() * 20 - 5);"),
                IntStream.range(0, methods)
                        .mapToObj(i -> "case " + i + ": return m" + i + "(" + forEachType("$x0, $x1, ") + "p, q);")
                        .collect(Collectors.joining("\n")),
                IntStream.range(0, methods).mapToObj(this::method).collect(Collectors.joining("\n")));
    }

    private static String forEachType(String template) {
        return TYPES.stream()
                .map(type -> template.replace("$type", type.keyword())
                        .replace("$x", type.letter())
                        .replace("$literals", String.join(", ", type.literals)))
                .collect(Collectors.joining());
    }

    private String method(int number) {
        return "static String m" + number + "(" + forEachType("$type $x0, $type $x1, ") + "Box p, Box q) {\n"
                + forEachType("$type[] $xs = {$x0, $x1, 1};") + " Box own = new Box();\n"
                + statements(2)
                + "return \"\""
                + forEachType(" + bits($x0) + bits($x1) + bits(q.$x) + bits(own.$x) + bits(s$x) + bits($xs[1])")
                + " + bits(" + expression(pick(TYPES), 4) + ");\n}";
    }

    private String statements(int depth) {
        return IntStream.range(0, 1 + random.nextInt(3))
                .mapToObj(i -> statement(depth) + "\n")
                .collect(Collectors.joining());
    }

    private String statement(int depth) {
        Type type = pick(TYPES);
        String counter = "n" + loops++;
        return switch (random.nextInt(depth == 0 ? 4 : 11)) {
            case 0 -> variable(type) + " = " + expression(type, 3) + ";";
            case 1 ->
                variable(type) + " " + pick(List.of("+", "-", "*", "/", "%")) + "= " + expression(pick(TYPES), 2) + ";";
            case 2 -> variable(type) + pick(List.of("++;", "--;"));
            case 3 -> pick(MOVES);
            case 7 -> "try {" + statements(depth - 1) + "} finally {" + statements(0) + "}";
            case 8 ->
                "try {%s} catch (NullPointerException %s) { if (p == null) { p = new Box(); } %s}"
                        .formatted(statements(depth - 1), counter, statements(depth - 1));
            case 9 ->
                "%1$s: for (int %1$s = 0; %1$s < 3; %1$s++) { do { %2$s if (%3$s) %4$s %1$s; %5$s } while (++%1$s < 2); }"
                        .formatted(
                                counter,
                                statements(depth - 1),
                                condition(0),
                                pick(List.of("break", "continue")),
                                statements(0));
            case 6 -> "if (" + condition(2) + ") {" + statements(depth - 1) + "} else {" + statements(depth - 1) + "}";
            case 4 ->
                "for (float %1$s = 0; %1$s <= 1; %1$s += 0.2f) { f0 += %1$s; %2$s}"
                        .formatted(counter, statements(depth - 1));
            case 5 ->
                "try {%1$s} catch (ArithmeticException | IndexOutOfBoundsException %2$s) { i1 += %2$s.getMessage().length(); %3$s}"
                        .formatted(statements(depth - 1), counter, statements(depth - 1));
            default ->
                "switch (%s & 3) { case 0: %s case 1: %s break; default: %s}"
                        .formatted(expression(Type.INT, 1), statements(0), statements(0), statements(0));
        };
    }

    private String variable(Type type) {
        String letter = type.letter();
        return switch (random.nextInt(10)) {
            case 0 -> "p." + letter;
            case 1 -> "q." + letter;
            case 2 -> "s" + letter;
            case 4 -> "own." + letter;
            case 3 -> letter + "s[" + (random.nextInt(4) == 0 ? "i1 % 4" : random.nextInt(3)) + "]";
            default -> letter + random.nextInt(2);
        };
    }

    private String expression(Type type, int depth) {
        if (depth == 0) {
            return random.nextInt(4) == 0 ? "(" + pick(type.literals) + ")" : variable(type);
        }
        String first = expression(type, depth - 1);
        return switch (random.nextInt(12)) {
            case 0, 1 -> "((" + type.keyword() + ") " + expression(pick(TYPES), depth - 1) + ")";
            case 2 -> "(" + (type.isWhole() && random.nextBoolean() ? "~" : "- ") + first + ")";
            case 3 -> "(" + condition(depth - 1) + " ? " + first + " : " + expression(type, depth - 1) + ")";
            case 4 ->
                random.nextBoolean()
                        ? type.letter() + "Call(" + first + ")"
                        : "(" + variable(type) + " += " + first + ")";
            case 5 -> "((" + type.keyword() + ") (" + pick(List.of("byte", "short", "char")) + ") " + first + ")";
            default -> "(" + first + " " + operator(type) + " " + expression(type, depth - 1) + ")";
        };
    }

    private String operator(Type type) {
        return type.isWhole() && random.nextBoolean()
                ? pick(List.of("<<", ">>", ">>>", "&", "|", "^"))
                : pick(List.of("+", "+", "-", "*", "*", "/", "%"));
    }

    private String condition(int depth) {
        if (depth > 0 && random.nextInt(3) == 0) {
            String operator = pick(List.of("&&", "||", "^", "=="));
            return "(!" + condition(depth - 1) + " " + operator + " " + condition(depth - 1) + ")";
        }
        String operator = pick(List.of("<", "<=", "==", "!=", ">=", ">"));
        return "(" + expression(pick(TYPES), depth) + " " + operator + " " + expression(pick(TYPES), depth) + ")";
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
