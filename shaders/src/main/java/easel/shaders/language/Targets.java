package easel.shaders.language;

import easel.shaders.language.Expression.Form;
import easel.shaders.language.Expression.Purity;

/** Follows what an assignment, {@code ++} or {@code out} argument writes to, down to its variable. */
final class Targets {
    private Targets() {}

    static void write(Compilation unit, Expression target, int operator) {
        Expression part = target;
        while (true) {
            if (part.type().isStructWithSampler()) {
                unit.faults.error(operator, "no part of a struct that holds a sampler can be changed");
            }
            switch (part.form()) {
                case PARENTHESES, MEMBER, SWIZZLE -> part = part.operand(0);
                case INDEX -> {
                    allowOneOfRepeatedComponents(unit, part);
                    part = part.operand(0);
                }
                case SEQUENCE, CHOICE -> {
                    Expression kept = survivor(unit, part);
                    if (kept.first() == part.first()) {
                        return;
                    }
                    unit.restatement.erase(part.first(), kept.first() - 1);
                    unit.restatement.erase(kept.last() + 1, part.last());
                    part = kept;
                }

                default -> {
                    if (part.symbol() != null) {
                        part.symbol().written = true;
                    }
                    return;
                }
            }
        }
    }

    /** Browsers reduce {@code (1, x)} and {@code true ? x : y} to {@code x} before they ask what it is, unless it names a global or a parameter. */
    static Expression survivor(Compilation unit, Expression whole) {
        Expression kept = result(unit, whole);
        Symbol variable = kept.withoutParentheses().symbol();
        return variable == null || variable.local ? kept : whole;
    }

    /** The operand that a comma or a choice is sure to give, with nothing else done; or else the whole. */
    static Expression result(Compilation unit, Expression whole) {
        if (whole.form() == Form.SEQUENCE && whole.operand(0).purity() != Purity.WRITES) {
            return whole.operand(1);
        }
        if (whole.form() == Form.CHOICE
                && whole.operand(0).isConstant()
                && whole.operand(0).type().equals(Type.BOOL)
                && whole.operand(1).type().equals(whole.operand(2).type())) {
            return whole.operand(unit.constants.isTrue(whole.operand(0)) ? 1 : 2);
        }
        return whole;
    }

    /** Browsers see {@code v.xx[0]} as {@code v.x}. */
    private static void allowOneOfRepeatedComponents(Compilation unit, Expression index) {
        Expression vector = index.operand(0).withoutParentheses();
        if (vector.form() == Form.SWIZZLE && index.operand(1).isConstant()) {
            String letters = unit.in.token(vector.last()).text();
            int chosen = unit.constants.integer(index.operand(1)).orElse(-1);
            if (letters.matches("(.)\\1+") && letters.length() <= 4 && chosen >= 0 && chosen < letters.length()) {
                unit.restatement.replace(vector.last(), letters.substring(0, 1));
                unit.restatement.erase(index.operand(0).last() + 1, index.last());
            }
        }
    }
}
