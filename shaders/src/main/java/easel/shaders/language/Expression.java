package easel.shaders.language;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An expression, from its first token to its last.
 *
 * @param depth how many operations deep it is once constants are worked out
 * @param symbol the variable, if that is all there is to it
 */
public record Expression(
        Form form,
        int first,
        int last,
        Type type,
        Purity purity,
        int depth,
        List<Expression> operands,
        @Nullable Symbol symbol) {

    /** Twice what browsers allow, but they count no constants, whose row is measured in tokens. */
    private static final int LONGEST_ROW = 512;

    /** What kind of expression it is. Its operator, name or number is in its tokens. */
    public enum Form {
        NAME,
        PARENTHESES,
        MEMBER,
        SWIZZLE,
        INDEX,
        SEQUENCE,
        CHOICE,
        LITERAL,
        PREFIX,
        POSTFIX,
        BINARY,
        ASSIGNMENT,
        CONSTRUCTOR,
        BUILT_IN,
        CALL,
        LENGTH,
        /** Faulty, or too long a row of operators to keep. It has no operands. */
        OTHER
    }

    /** How much an expression depends on or does, from least to most. */
    public enum Purity {
        CONSTANT,
        /** Made of constants but holding a comma, which is enough for a global's initializer and for nothing else. */
        FIXED,
        READS,
        WRITES;

        Purity or(Purity other) {
            return compareTo(other) >= 0 ? this : other;
        }
    }

    /** An operation that is no purer than {@code least}, nor than any operand. */
    static Expression of(Form form, int first, int last, Type type, Purity least, List<Expression> operands) {
        Purity purity = least;
        int deepest = 0;
        for (Expression operand : operands) {
            purity = purity.or(operand.purity);
            deepest = Math.max(deepest, operand.depth);
        }
        int depth = purity == Purity.CONSTANT ? 0 : deepest + (form == Form.PARENTHESES ? 0 : 1);
        // An endless sum must not keep all its terms alive, nor overflow the stack of whoever walks it.
        boolean endless = form == Form.BINARY
                && operands.get(0).form == Form.BINARY
                && (purity == Purity.CONSTANT ? (last - first) / 4 : depth) > LONGEST_ROW;
        return endless || form == Form.OTHER
                ? new Expression(Form.OTHER, first, last, type, purity, depth, List.of(), null)
                : new Expression(form, first, last, type, purity, depth, operands, null);
    }

    boolean isConstant() {
        return purity == Purity.CONSTANT;
    }

    /** One of its operands or arguments, from the left. */
    public Expression operand(int index) {
        return operands.get(index);
    }

    Expression withoutParentheses() {
        return form == Form.PARENTHESES ? operand(0).withoutParentheses() : this;
    }
}
