package easel.conformance.rules;

import easel.SeededRandom;
import easel.gl.DataTypes;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Scalar;

/** Random arguments: mostly sensible, now and then wild. A seed gives the same ones on both backends. */
final class Picks {
    private static final int WILD_PERCENT = 4;
    private static final int[] WILD_NUMBERS = {-1, 0, 1, 3, 17, 255, 256, 65535, Integer.MAX_VALUE, Integer.MIN_VALUE};
    private static final int[] WILD_CONSTANTS = {
        -1,
        0,
        7,
        Gl.TEXTURE_2D,
        Gl.TEXTURE_CUBE_MAP,
        Gl.ARRAY_BUFFER,
        Gl.FLOAT,
        Gl.RGBA,
        Gl.RGB,
        Gl.BACK,
        Gl.LINEAR,
        Gl.DEPTH_STENCIL,
        Gl.DEPTH_ATTACHMENT,
        Gl.SRC_ALPHA_SATURATE,
        Gl.UNSIGNED_INT_24_8,
        Gl.COLOR_ATTACHMENT3 + 1
    };
    private static final float[] WILD_FLOATS = {
        Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, -1, 2, 0x1p40f
    };

    private final SeededRandom random;

    Picks(int seed) {
        random = new SeededRandom(seed);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean chance(int percent) {
        return below(100) < percent;
    }

    boolean flip() {
        return random.nextBoolean();
    }

    int oneOf(int... choices) {
        return choices[below(choices.length)];
    }

    <T> T any(T[] choices) {
        return choices[below(choices.length)];
    }

    /** One of the constants that a parameter takes, or now and then any other. */
    int constant(int... allowed) {
        return oneOf(chance(WILD_PERCENT) ? WILD_CONSTANTS : allowed);
    }

    /** One of some numbers, or now and then an extreme one. */
    int number(int... usual) {
        return oneOf(chance(WILD_PERCENT) ? WILD_NUMBERS : usual);
    }

    /** A number below a bound, or now and then an extreme one. */
    int count(int bound) {
        return number(below(bound));
    }

    /** Eighths, which a browser's doubles and the JVM's floats both hold exactly. */
    float fraction() {
        return below(9) / 8f;
    }

    /** A fraction, or now and then something that is none. */
    float value() {
        return chance(WILD_PERCENT) ? WILD_FLOATS[below(WILD_FLOATS.length)] : fraction();
    }

    /** A length that is usually the right one. */
    int near(int length) {
        return chance(90) ? length : Math.max(0, length + oneOf(-1, 1, 4, -length));
    }

    float[] floats(int length) {
        float[] values = new float[length];
        for (int i = 0; i < length; i++) {
            values[i] = fraction();
        }
        return values;
    }

    int[] ints(int length, int bound) {
        int[] values = new int[length];
        for (int i = 0; i < length; i++) {
            values[i] = below(bound);
        }
        return values;
    }

    /** Coordinates that make large triangles in and around the view. */
    float[] corners(int length) {
        float[] values = floats(length);
        for (int i = 0; i < length; i++) {
            values[i] = 4 * values[i] - 2;
        }
        return values;
    }

    /** An array of the kind that carries a GL type. Whole numbers in it are below a bound. */
    Object array(int type, int length, int bound) {
        if (type == Gl.FLOAT) {
            return floats(length);
        }
        int[] ints = ints(length, bound);
        short[] shorts = new short[length];
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            shorts[i] = (short) ints[i];
            bytes[i] = (byte) ints[i];
        }
        return DataTypes.bytes(type) == 4 ? ints : DataTypes.bytes(type) == 2 ? shorts : bytes;
    }

    Object anyArray(int length) {
        return array(oneOf(Gl.FLOAT, Gl.INT, Gl.SHORT, Gl.BYTE), length, oneOf(4, 12, 256));
    }

    /** Usually the right kind and amount of data for some pixels. */
    Object pixels(int channels, int type, double count) {
        int length = near((int) Math.max(0, Math.min(4096, count)) * DataTypes.elementsPerPixel(channels, type));
        return chance(WILD_PERCENT) ? anyArray(length) : array(type, length, 256);
    }

    /** A format of one kind of number that can be drawn to, or else sampled. */
    Format colorFormat(Scalar scalar, boolean drawnTo) {
        if (scalar == Scalar.FLOAT && flip()) {
            return Format.RGBA8;
        }
        Format format = any(Format.values());
        boolean fits = format.scalar() == scalar && !format.hasDepth() && (format.isRenderable() || !drawnTo);
        return fits ? format : colorFormat(scalar, drawnTo);
    }

    Format depthFormat() {
        Format format = any(Format.values());
        return format.hasDepth() ? format : depthFormat();
    }
}
