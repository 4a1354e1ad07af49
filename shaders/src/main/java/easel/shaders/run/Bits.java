package easel.shaders.run;

import easel.gl.Scalar;

/** Converts between the interpreter's doubles, which hold every float, int and uint exactly, and a GPU's bits. */
public final class Bits {
    private static final double TWO_TO_32 = 4_294_967_296.0;

    private Bits() {}

    /** The number that 32 bits stand for. */
    public static double toNumber(int bits, Scalar scalar) {
        return scalar == Scalar.FLOAT
                ? Float.intBitsToFloat(bits)
                : scalar == Scalar.UINT && bits < 0 ? bits + TWO_TO_32 : bits;
    }

    /** The 32 bits of a number. */
    public static int of(double number, Scalar scalar) {
        return scalar == Scalar.FLOAT
                ? Float.floatToRawIntBits((float) number)
                : (int) (scalar == Scalar.UINT && number > Integer.MAX_VALUE ? number - TWO_TO_32 : number);
    }

    /** A number of one kind as a constructor turns it into another. */
    static double convert(double number, Scalar from, Scalar to) {
        if (from == to) {
            return number;
        }
        return switch (to) {
            case FLOAT -> (float) number;
            case BOOL -> number != 0 ? 1 : 0;
            case INT, UINT -> toNumber(of(number, from == Scalar.FLOAT ? to : from), to);
        };
    }
}
