package easel.shaders.language;

/** The built-in functions that keep two numbers in 16 bits each, such as {@code packHalf2x16}. */
public final class Packing16 {
    private Packing16() {}

    /** What the named {@code pack} function gives. */
    public static int pack(String function, double low, double high) {
        return (toBits(function, low) & 0xffff) | (toBits(function, high) << 16);
    }

    /** What the named {@code unpack} function makes of 16 bits. */
    public static double unpack(String function, int bits) {
        return switch (function) {
            case "unpackSnorm2x16" -> Math.max(-1, (short) bits / 32767.0);
            case "unpackUnorm2x16" -> bits / 65535.0;
            default -> fromHalf(bits);
        };
    }

    /** The number that the bits of a 16-bit float stand for. */
    public static double fromHalf(int bits) {
        int exponent = (bits >> 10) & 31;
        double size = ((bits & 1023) + (exponent == 0 ? 0 : 1024)) * Math.pow(2, Math.max(1, exponent) - 25);
        if (exponent == 31) {
            size = (bits & 1023) == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
        }
        return bits >= 0x8000 ? -size : size;
    }

    private static int toBits(String function, double x) {
        return switch (function) {
            case "packSnorm2x16" -> (int) Math.rint(Math.max(-1, Math.min(1, x)) * 32767);
            case "packUnorm2x16" -> (int) Math.rint(Math.max(0, Math.min(1, x)) * 65535);
            default -> toHalf(x);
        };
    }

    private static int toHalf(double x) {
        int exponent = Math.max(-14, Math.getExponent(x));
        double bits = Math.min(0x7c00, (exponent + 14) * 1024 + Math.rint(Math.abs(x) * Math.pow(2, 10 - exponent)));
        return Double.isNaN(x) ? 0x7e00 : (int) (x < 0 ? bits + 0x8000 : bits);
    }
}
