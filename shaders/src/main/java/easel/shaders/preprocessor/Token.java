package easel.shaders.preprocessor;

import easel.shaders.source.Fatal;
import easel.shaders.source.Location;

/**
 * One word, number or operator.
 *
 * @param at where it is written or, if it comes from a macro's body, where the macro is used
 * @param spaced whether white space or a comment comes before it
 */
public record Token(Kind kind, String text, Location at, boolean spaced) {
    /** The kinds of token. */
    public enum Kind {
        WORD,
        /** A macro's name inside its own expansion. It is never expanded, and reaches the parser as a word. */
        SPENT_WORD,
        INTEGER,
        FLOAT,
        OPERATOR,
        /** The {@code #} that starts a directive. */
        HASH,
        /** Anything else: an error only if it outlasts preprocessing. */
        STRAY,
        LINE_END,
        FILE_END
    }

    /** Whether it is spelled so. */
    public boolean is(String spelling) {
        return text.equals(spelling);
    }

    /** The 32 bits of an integer literal. */
    public int intValue() {
        String digits = isUnsigned() ? text.substring(0, text.length() - 1) : text;
        try {
            long value = Long.decode(digits);
            if (value >>> 32 == 0) {
                return (int) value;
            }
        } catch (NumberFormatException beyond64Bits) {
            throw tooLarge();
        }
        throw tooLarge();
    }

    /** Whether an integer literal ends in {@code u}. */
    public boolean isUnsigned() {
        return text.endsWith("u") || text.endsWith("U");
    }

    /** The token as a message names it. */
    @Override
    public String toString() {
        return switch (kind) {
            case LINE_END -> "the end of the line";
            case FILE_END -> "the end of the file";
            default -> "'" + text + "'";
        };
    }

    /** The fault of finding this token where something else belongs. */
    public Fatal insteadOf(String expected) {
        return new Fatal(at, "expected " + expected + ", but found " + this);
    }

    boolean endsLine() {
        return kind == Kind.LINE_END || kind == Kind.FILE_END;
    }

    Token as(Kind other) {
        return new Token(other, text, at, spaced);
    }

    static Token integer(int value, Location at) {
        return new Token(Kind.INTEGER, Integer.toUnsignedString(value), at, true);
    }

    private Fatal tooLarge() {
        return new Fatal(at, this + " does not fit in 32 bits");
    }
}
