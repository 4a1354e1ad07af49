package easel.shaders.preprocessor;

import easel.shaders.preprocessor.Token.Kind;
import easel.shaders.source.Fatal;
import java.util.function.Supplier;

/** Works out the integer expressions of {@code #if}, {@code #elif} and {@code #line}. */
final class Arithmetic {
    private static final int DEEPEST = 1000;

    private final Supplier<Token> tokens;
    private Token next;
    private int depth;

    Arithmetic(Supplier<Token> tokens) {
        this.tokens = tokens;
        next = tokens.get();
    }

    int value() {
        return binary(1, true);
    }

    /** The first token that is not yet part of a value. */
    Token following() {
        return next;
    }

    /** Where {@code &&} or {@code ||} cuts evaluation short, {@code live} is false and nothing has to make sense. */
    private int binary(int weakest, boolean live) {
        int left = unary(live);
        while (Precedence.of(next) >= weakest && !next.is("^^")) {
            Token operator = take();
            boolean cut = operator.is(left == 0 ? "&&" : "||");
            int right = binary(Precedence.of(operator) + 1, live && !cut);
            left = live ? apply(operator, left, right) : 0;
        }
        return left;
    }

    private int unary(boolean live) {
        Token token = take();
        if (++depth > DEEPEST) {
            throw new Fatal(token.at(), "the expression nests more than " + DEEPEST + " deep");
        }
        int value = switch (token.text()) {
            case "+" -> unary(live);
            case "-" -> -unary(live);
            case "~" -> ~unary(live);
            case "!" -> unary(live) == 0 ? 1 : 0;
            case "(" -> enclosed(live);
            default -> operand(token, live);
        };
        depth--;
        return value;
    }

    private int enclosed(boolean live) {
        int value = binary(1, live);
        if (!next.is(")")) {
            throw next.insteadOf("')'");
        }
        take();
        return value;
    }

    private static int operand(Token token, boolean live) {
        if (token.kind() == Kind.INTEGER) {
            return token.intValue();
        } else if (token.kind() != Kind.WORD && token.kind() != Kind.SPENT_WORD) {
            throw token.insteadOf("an integer");
        } else if (!live) {
            return 0;
        } else if (token.is("defined")) {
            throw new Fatal(token.at(), "'defined' must be written in the #if itself, and not come from a macro");
        }
        throw new Fatal(
                token.at(),
                token + " is not a macro, and GLSL ES does not take it as 0. Write defined(" + token.text()
                        + "), or #define it first");
    }

    private static int apply(Token operator, int left, int right) {
        if (right == 0 && (operator.is("/") || operator.is("%"))) {
            throw new Fatal(operator.at(), "division by zero");
        }
        if ((right < 0 || right > 31) && (operator.is("<<") || operator.is(">>"))) {
            throw new Fatal(operator.at(), "a shift must be by 0 to 31 bits, not " + right);
        }
        return switch (operator.text()) {
            case "|" -> left | right;
            case "^" -> left ^ right;
            case "&" -> left & right;
            case "<<" -> left << right;
            case ">>" -> left >>> right;
            case "+" -> left + right;
            case "-" -> left - right;
            case "*" -> left * right;
            case "/" -> (int) Math.min(Integer.MAX_VALUE, (long) left / right);
            case "%" -> left % right;
            default -> holds(operator, left, right) ? 1 : 0;
        };
    }

    private static boolean holds(Token operator, int left, int right) {
        return switch (operator.text()) {
            case "||" -> left != 0 || right != 0;
            case "&&" -> left != 0 && right != 0;
            case "==" -> left == right;
            case "!=" -> left != right;
            case "<" -> left < right;
            case ">" -> left > right;
            case "<=" -> left <= right;
            default -> left >= right;
        };
    }

    private Token take() {
        Token token = next;
        if (!token.endsLine()) {
            next = tokens.get();
        }
        return token;
    }
}
