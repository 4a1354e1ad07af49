package easel.shaders.run;

import easel.gl.GlslType;
import easel.gl.Scalar;
import easel.shaders.language.Type;

/** GLSL's operators, on 32-bit floats and integers. */
final class Operators {
    private Operators() {}

    static double[] apply(String sign, Value[] operands, Type result) {
        Value left = operands[0];
        Value right = operands[operands.length - 1];
        if (sign.equals("==") || sign.equals("!=")) {
            return new double[] {areEqual(left, right) == sign.equals("==") ? 1 : 0};
        }
        GlslType leftType = Machine.basic(left.type());
        GlslType rightType = Machine.basic(right.type());
        if (sign.equals("*") && leftType.columns() + rightType.columns() > 2 && left.size() > 1 && right.size() > 1) {
            // A vector on the left is a row.
            return Matrices.multiply(left.numbers, leftType.columns() == 1 ? 1 : leftType.rows(), right.numbers);
        }
        double[] numbers = new double[Math.max(left.size(), right.size())];
        Scalar scalar = leftType.scalar();
        for (int i = 0; i < numbers.length; i++) {
            double a = left.numbers[left.size() == 1 ? 0 : i];
            double b = right.numbers[right.size() == 1 ? 0 : i];
            if (operands.length == 1) {
                numbers[i] = unary(sign, a, scalar);
            } else if (Machine.basic(result).scalar() == Scalar.BOOL) {
                numbers[i] = holds(sign, a, b) ? 1 : 0;
            } else if (scalar == Scalar.FLOAT) {
                numbers[i] = (float) ofFloats(sign, a, b);
            } else {
                numbers[i] = Bits.toNumber(ofIntegers(sign, a, b, scalar), scalar);
            }
        }
        return numbers;
    }

    private static boolean holds(String sign, double a, double b) {
        return switch (sign) {
            case "<" -> a < b;
            case ">" -> a > b;
            case "<=" -> a <= b;
            case ">=" -> a >= b;

            case "&&" -> a != 0 && b != 0;
            case "||" -> a != 0 || b != 0;
            default -> a != b;
        };
    }

    private static boolean areEqual(Value left, Value right) {
        for (int i = 0; i < left.size(); i++) {
            if (left.numbers[i] != right.numbers[i]) {
                return false;
            }
        }
        return true;
    }

    private static double unary(String sign, double a, Scalar scalar) {
        return switch (sign) {
            case "!" -> 1 - a;
            case "~" -> Bits.toNumber(~Bits.of(a, scalar), scalar);
            case "-" -> scalar == Scalar.FLOAT ? -a : Bits.toNumber(-Bits.of(a, scalar), scalar);
            default -> a;
        };
    }

    private static double ofFloats(String sign, double a, double b) {
        return switch (sign.charAt(0)) {
            case '+' -> a + b;
            case '-' -> a - b;
            case '*' -> a * b;
            default -> a / b;
        };
    }

    private static int ofIntegers(String sign, double a, double b, Scalar scalar) {
        int left = Bits.of(a, scalar);
        int right = Bits.of(b, Scalar.UINT);
        return switch (sign.charAt(0)) {
            case '+' -> left + right;
            case '-' -> left - right;
            case '*' -> left * right;
            case '/' -> b == 0 ? -1 : Bits.of((a - a % b) / b, Scalar.UINT);
            case '%' -> b == 0 ? -1 : Bits.of(a % b, scalar);
            case '&' -> left & right;
            case '|' -> left | right;
            case '^' -> left ^ right;
            case '<' -> left << right;
            default -> scalar == Scalar.UINT ? left >>> right : left >> right;
        };
    }
}
