package easel.conformance.shaders;

/** Writes shaders whose result hangs on macros, conditions and the other directives. */
final class RandomDirectives {
    private static final String NAMES = "A A B C F G";

    /** Outside conditions there is no division or shift, to which compilers may give any value if it is out of range. */
    private static final String OPERATORS = "+ + - * & | ^ < >= == !=";

    private final Dice dice;
    private boolean inCondition;

    private RandomDirectives(Dice dice) {
        this.dice = dice;
    }

    static Case next(Dice dice) {
        RandomDirectives writer = new RandomDirectives(dice);
        String macros = dice.maybe(2, "#define A 1\n#define B (A + 2)\n#define F(x) x\n#define G(x, y) F(y) * x\n");
        return new Case(
                null,
                Case.VERTEX_HEAD + macros + writer.lines(2) + "void main() {\n" + writer.lines(0) + "}"
                        + dice.maybe(2, "\n"));
    }

    private String lines(int depth) {
        return dice.several(0, 3, "", () -> line(depth) + dice.word("_ _ _ _ ~//~c ~/*~c\n*/ \r") + "\n");
    }

    private String line(int depth) {
        String hash = dice.word("# # # # ~#~ /**/#\\\n");
        return switch (dice.below(depth > 0 ? 11 : 7)) {
            case 0, 1 -> hash + "undef " + dice.word("A B C") + "\n#define " + dice.word("C C C A B") + " " + value(2);
            case 2 -> hash + "define " + dice.word("F(x) G(x,y) H() H(x)") + " " + dice.word("x x+1 F(x) G(x,x) H F _");
            case 3 -> hash + dice.word("undef~F line~7 line~A line~B~2 pragma~debug(on) pragma~A extension~all:warn _");
            case 4, 5 ->
                "int n" + dice.below(1000) + "[((" + value(2) + ") & 1) == 0 ? 1 : " + dice.word("0 1 1") + "];";
            case 6 -> dice.oneIn(3) ? dice.word("#error #else #endif #version~300~es #nonsense 1x @") : "";
            default ->
                hash
                        + (dice.oneIn(3)
                                ? dice.word("ifdef ifndef") + " " + dice.word(NAMES + " GL_ES")
                                : "if " + condition())
                        + "\n" + lines(depth - 1) + dice.maybe(3, "#error\n")
                        + (dice.oneIn(3) ? "#elif " + condition() + "\n" + lines(depth - 1) : "")
                        + (dice.oneIn(3) ? "#else\n" + lines(depth - 1) : "") + "#endif";
        };
    }

    private String condition() {
        inCondition = true;
        String condition = dice.oneIn(2)
                ? value(3)
                : dice.word("defined(A) !defined~B defined~(~C~) 0 1") + dice.word("&& ||") + value(2);
        inCondition = false;
        return condition;
    }

    private String value(int depth) {
        return switch (dice.below(depth > 0 ? 8 : 2)) {
            case 0 -> dice.word("0 1 2 3 7 31 010 0xF 2147483647");
            case 1 -> dice.word("1 2 A A B C __LINE__ __VERSION__ GL_ES");
            case 2 -> dice.word("- + ~ !") + " " + value(depth - 1);
            case 3 -> "(" + value(depth - 1) + ")";
            case 4 ->
                dice.oneIn(2) ? "F(" + value(depth - 1) + ")" : "G(" + value(depth - 1) + ", " + value(depth - 1) + ")";
            default ->
                value(depth - 1) + " " + dice.word(OPERATORS + (inCondition ? " / % << >>" : "")) + " "
                        + value(depth - 1);
        };
    }
}
