package easel.shaders.language;

import easel.gl.GlslType;
import easel.gl.Scalar;
import easel.shaders.language.Expression.Form;
import easel.shaders.language.Expression.Purity;
import easel.shaders.preprocessor.Token;
import java.util.List;
import java.util.Set;

/** What each operator gives, and WebGL's own rules for them. Whether the operands fit is left to glslang. */
final class Operators {
    private static final Set<String> TESTS = Vocabulary.words("== != < > <= >= && || ^^");

    private final Compilation unit;

    Operators(Compilation unit) {
        this.unit = unit;
    }

    Expression unary(int operator, Expression operand) {
        Token token = unit.in.token(operator);
        boolean writes = token.is("++") || token.is("--");
        if (writes) {
            Targets.write(unit, operand, operator);
        } else if (token.is("+")) {
            // glslang drops a plus unchecked, and so would take +x for a variable.
            unit.restatement.replace(operator, "- -");
        }
        unit.restatement.explainMismatch(operator, () -> token + " cannot take " + operand.type());
        return Expression.of(
                operator < operand.first() ? Form.PREFIX : Form.POSTFIX,
                Math.min(operator, operand.first()),
                Math.max(operator, operand.last()),
                operand.type(),
                writes ? Purity.WRITES : Purity.CONSTANT,
                List.of(operand));
    }

    Expression binary(Expression left, int operator, Expression right) {
        Token token = unit.in.token(operator);
        explainOperands(left, operator, right);
        if (token.is("&&") || token.is("||")) {
            unit.earlyReads.endStretch(right.first());
        }
        Type type = TESTS.contains(token.text()) ? Type.BOOL : arithmetic(left.type(), token, right.type());
        return Expression.of(Form.BINARY, left.first(), right.last(), type, Purity.CONSTANT, List.of(left, right));
    }

    Expression assignment(Expression left, int operator, Expression right) {
        Targets.write(unit, left, operator);
        if (unit.in.token(operator).is("=")) {
            Conversions.explain(unit, operator, right, left.type());
            unit.earlyReads.assign(left, right);
        } else {
            explainOperands(left, operator, right);
        }
        return Expression.of(
                Form.ASSIGNMENT, left.first(), right.last(), left.type(), Purity.WRITES, List.of(left, right));
    }

    Expression choice(Expression condition, int operator, Expression ifTrue, Expression ifFalse) {
        Type type = ifTrue.type();
        if (type.isArray() || type.struct() != null || type.equals(Type.VOID)) {
            unit.faults.error(
                    operator, "in WebGL2, '?:' cannot choose between arrays, structs or voids. Use if and else");
        }
        explainOperands(ifTrue, operator, ifFalse);
        return Expression.of(
                Form.CHOICE,
                condition.first(),
                ifFalse.last(),
                type,
                Purity.CONSTANT,
                List.of(condition, ifTrue, ifFalse));
    }

    Expression sequence(Expression left, int operator, Expression right) {
        for (Type type : List.of(left.type(), right.type())) {
            if (type.holdsArray() || type.equals(Type.VOID) || type.isBlock()) {
                unit.faults.error(
                        operator,
                        "in WebGL2, the comma operator cannot take void, an array, a struct that holds one, or a block."
                                + " Write separate statements");
            }
        }
        return Expression.of(
                Form.SEQUENCE, left.first(), right.last(), right.type(), Purity.FIXED, List.of(left, right));
    }

    private void explainOperands(Expression left, int operator, Expression right) {
        Token token = unit.in.token(operator);
        unit.restatement.explainMismatch(operator, () -> {
            String problem = token + " cannot take " + left.type() + " and " + right.type();
            if (token.text().startsWith("%") && left.type().holds(type -> type.scalar() == Scalar.FLOAT)) {
                return problem + ". Write mod(x, y)";
            }
            if (token.is("*")
                    && left.type().equals(Type.of(GlslType.MAT4))
                    && right.type().equals(Type.of(GlslType.VEC3))) {
                return problem + ". Write vec4(" + unit.in.spelled(right.first(), right.last())
                        + ", 1.0) for a point, or 0.0 for a direction";
            }
            boolean assigns = token.text().endsWith("=") && !TESTS.contains(token.text());
            boolean towardRight = !assigns && right.type().holds(type -> type.scalar() == Scalar.FLOAT);
            return problem
                    + (towardRight
                            ? Conversions.advice(unit.in, left, right.type())
                            : Conversions.advice(unit.in, right, left.type()));
        });
    }

    private static Type arithmetic(Type leftType, Token operator, Type rightType) {
        GlslType left = leftType.numeric();
        GlslType right = rightType.numeric();
        if (left == null || right == null) {
            return Type.UNKNOWN;
        } else if (operator.is("<<") || operator.is(">>")) {
            return leftType;
        } else if (left.scalar() != right.scalar()) {
            return Type.UNKNOWN;
        } else if (right.components() == 1) {
            return leftType;
        } else if (!operator.is("*") || left.components() == 1 || left.columns() + right.columns() == 2) {
            return rightType;
        }
        return left.columns() == 1
                ? Type.of(Scalar.FLOAT, 1, right.columns())
                : Type.of(Scalar.FLOAT, right.columns(), left.rows());
    }
}
