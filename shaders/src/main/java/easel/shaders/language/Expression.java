package easel.shaders.language;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An expression, from its first token to its last.
 *
 * @param depth how many operations deep it is once constants are worked out
 * @param symbol the variable, if that is all there is to it
 */
record Expression(
        Form form,
        int first,
        int last,
        Type type,
        Purity purity,
        int depth,
        List<Expression> operands,
        @Nullable Symbol symbol) {

    /** The forms that rules tell apart. */
    enum Form {
        NAME,
        PARENTHESES,
        MEMBER,
        SWIZZLE,
        INDEX,
        SEQUENCE,
        CHOICE,

        OTHER
    }

    /** How much an expression depends on or does, from least to most. */
    enum Purity {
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
        // Rules look inside the other forms only; a long sum need not keep all its terms alive.
        return new Expression(form, first, last, type, purity, depth, form == Form.OTHER ? List.of() : operands, null);
    }

    boolean isConstant() {
        return purity == Purity.CONSTANT;
    }

    Expression operand(int index) {
        return operands.get(index);
    }

    Expression withoutParentheses() {
        return form == Form.PARENTHESES ? operand(0).withoutParentheses() : this;
    }
}
