package kit;

/** An sRGB color with an alpha. There is no green, because many color-blind readers could not tell it from the pink. */
public record Color(double red, double green, double blue, double alpha) {
    public static final Color PAPER = hex(0x1b1e27);
    public static final Color GRID = hex(0x2c3140);
    public static final Color FAINT = hex(0x555d73);
    public static final Color QUIET = hex(0xa3aabb);
    public static final Color INK = hex(0xeef0f5);
    public static final Color ORANGE = hex(0xf5a04a);
    public static final Color BLUE = hex(0x56b4e9);
    public static final Color YELLOW = hex(0xf5e663);
    public static final Color PINK = hex(0xe889bd);

    /** A color as CSS writes it, such as {@code 0xff8000}. */
    public static Color hex(int rgb) {
        return new Color((rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0, 1);
    }

    /** From black at 0 to white at 1. */
    public static Color gray(double level) {
        double shown = Numbers.clamp(level, 0, 1);
        return new Color(shown, shown, shown, 1);
    }

    /** The color that shows these amounts of linear light. More than 1 is clipped. */
    public static Color ofLight(double red, double green, double blue) {
        return new Color(encode(red), encode(green), encode(blue), 1);
    }

    /** This color, but transparent. */
    public Color withAlpha(double newAlpha) {
        return new Color(red, green, blue, newAlpha);
    }

    /** The opaque color that lies a fraction of the way to the other. */
    public Color mix(Color other, double fraction) {
        return new Color(
                red + (other.red - red) * fraction,
                green + (other.green - green) * fraction,
                blue + (other.blue - blue) * fraction,
                1);
    }

    /** A weaker color that is still opaque, so that a curve shows no spots where its pieces overlap. */
    public Color faded(double strength) {
        return PAPER.mix(this, strength);
    }

    private static double encode(double light) {
        double linear = Numbers.clamp(light, 0, 1);
        return linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
    }
}
