package generators;

/** A material at one point: its sRGB color, and its height and roughness. All run from 0 to 1. */
record Swatch(double red, double green, double blue, double height, double roughness) {
    /** A material that repeats. The point runs from 0 to 1, from the top left. */
    interface Pattern {
        Swatch at(double u, double v);
    }

    /** Takes the color as 0xRRGGBB. */
    static Swatch of(int color, double height, double roughness) {
        return new Swatch((color >> 16) / 255.0, (color >> 8 & 255) / 255.0, (color & 255) / 255.0, height, roughness);
    }

    /** Covers it with some fraction of another material. */
    Swatch mix(Swatch other, double fraction) {
        return new Swatch(
                red + fraction * (other.red - red),
                green + fraction * (other.green - green),
                blue + fraction * (other.blue - blue),
                height + fraction * (other.height - height),
                roughness + fraction * (other.roughness - roughness));
    }

    /** Covers it with something too thin to change its height. */
    Swatch stain(int color, double stainRoughness, double fraction) {
        return mix(of(color, height, stainRoughness), fraction);
    }

    /** Makes it brighter or darker. */
    Swatch shade(double factor) {
        return new Swatch(red * factor, green * factor, blue * factor, height, roughness);
    }
}
