package kit;

/** Limits numbers, and writes them. {@code String.format} would make every figure's script larger. */
public final class Numbers {
    private Numbers() {}

    /** As in GLSL. */
    public static double clamp(double value, double least, double most) {
        return Math.max(least, Math.min(value, most));
    }

    /** As in GLSL: 0 up to the start, 1 from the end on, and a smooth rise between them. */
    public static double smoothstep(double start, double end, double value) {
        double t = clamp((value - start) / (end - start), 0, 1);
        return t * t * (3 - 2 * t);
    }

    /** A number with so many decimals, such as "−0.50". */
    public static String fixed(double value, int decimals) {
        double scaled = Math.floor(Math.abs(value) * Math.pow(10, decimals) + 0.5);
        if (!(scaled < Integer.MAX_VALUE)) {
            throw new IllegalArgumentException("A figure can show only finite numbers of up to nine digits.");
        }
        StringBuilder text = new StringBuilder().append((int) scaled);
        while (text.length() <= decimals) {
            text.insert(0, '0');
        }
        if (decimals > 0) {
            text.insert(text.length() - decimals, '.');
        }
        return (value < 0 && scaled > 0 ? "−" : "") + text;
    }

    /** A vector, such as "(1.0, −0.5)". */
    public static String pair(Vec vector, int decimals) {
        return "(" + fixed(vector.x(), decimals) + ", " + fixed(vector.y(), decimals) + ")";
    }

    /** An angle in radians as whole degrees, such as "45°". */
    public static String degrees(double angle) {
        return fixed(Math.toDegrees(angle), 0) + "°";
    }
}
