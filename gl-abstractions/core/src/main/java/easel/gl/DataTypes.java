package easel.gl;

import org.jspecify.annotations.Nullable;

/**
 * The sizes of GL's data types, and of the Java arrays that carry them.
 *
 * @hidden
 */
public final class DataTypes {
    private DataTypes() {}

    /** The bytes in one value of a type such as {@code UNSIGNED_SHORT}. A packed pixel is one value. */
    public static int bytes(int type) {
        return switch (type) {
            case Gl.BYTE, Gl.UNSIGNED_BYTE -> 1;
            case Gl.SHORT,
                    Gl.UNSIGNED_SHORT,
                    Gl.HALF_FLOAT,
                    Gl.UNSIGNED_SHORT_5_6_5,
                    Gl.UNSIGNED_SHORT_4_4_4_4,
                    Gl.UNSIGNED_SHORT_5_5_5_1 -> 2;
            default -> 4;
        };
    }

    /** Whether one value of this type holds all the components. */
    public static boolean isPacked(int type) {
        return type > Gl.HALF_FLOAT;
    }

    /** Whether this is one of the signed integer types. */
    public static boolean isSigned(int type) {
        return type == Gl.BYTE || type == Gl.SHORT || type == Gl.INT;
    }

    /** How many array elements one pixel takes. */
    public static int elementsPerPixel(int channels, int type) {
        if (isPacked(type)) {
            return 1;
        }
        return switch (channels) {
            case Gl.RG, Gl.RG_INTEGER -> 2;
            case Gl.RGB, Gl.RGB_INTEGER -> 3;
            case Gl.RGBA, Gl.RGBA_INTEGER -> 4;
            default -> 1;
        };
    }

    /** Whether an array is the kind that carries this type. */
    public static boolean suits(int type, Object array) {
        return elementBytes(array) == bytes(type) && (array instanceof float[]) == (type == Gl.FLOAT);
    }

    /** An array's kind, as Java writes it. */
    public static String kindOf(Object array) {
        return arrayFor(
                array instanceof float[]
                        ? Gl.FLOAT
                        : array instanceof int[] ? Gl.INT : array instanceof short[] ? Gl.SHORT : Gl.BYTE);
    }

    /** The kind of array that carries a type, as Java writes it. */
    public static String arrayFor(int type) {
        return type == Gl.FLOAT ? "float[]" : bytes(type) == 4 ? "int[]" : bytes(type) == 2 ? "short[]" : "byte[]";
    }

    /** The bytes in each element of an array. */
    public static int elementBytes(Object array) {
        if (array instanceof float[] || array instanceof int[]) {
            return 4;
        }
        if (array instanceof short[]) {
            return 2;
        }
        if (array instanceof byte[]) {
            return 1;
        }
        throw notAnArray(array);
    }

    /** The number of elements in an array. */
    public static int length(Object array) {
        if (array instanceof float[] floats) {
            return floats.length;
        }
        if (array instanceof int[] ints) {
            return ints.length;
        }
        if (array instanceof short[] shorts) {
            return shorts.length;
        }
        if (array instanceof byte[] bytes) {
            return bytes.length;
        }
        throw notAnArray(array);
    }

    private static EaselException notAnArray(@Nullable Object value) {
        return Rule.ARRAY_TYPE.broken(
                "the data is " + (value == null ? "null." : "some other object, such as an NIO buffer or a double[]."));
    }
}
