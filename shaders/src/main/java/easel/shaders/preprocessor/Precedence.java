package easel.shaders.preprocessor;

/** How tightly GLSL's binary operators bind, in directives and in code. */
public final class Precedence {
    private Precedence() {}

    /** From 1 for {@code ||} upward; 0 if the token is no binary operator. */
    public static int of(Token operator) {
        return switch (operator.text()) {
            case "||" -> 1;
            case "^^" -> 2;
            case "&&" -> 3;
            case "|" -> 4;
            case "^" -> 5;
            case "&" -> 6;
            case "==", "!=" -> 7;
            case "<", ">", "<=", ">=" -> 8;
            case "<<", ">>" -> 9;
            case "+", "-" -> 10;
            case "*", "/", "%" -> 11;
            default -> 0;
        };
    }
}
