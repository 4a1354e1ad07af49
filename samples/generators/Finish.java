package generators;

/**
 * A model's material.
 *
 * @param name what its file calls it
 * @param color sRGB, as 0xRRGGBB
 * @param metallic 0 for paint or wood, 1 for metal
 * @param roughness 0 for a mirror, 1 for chalk
 * @param glows whether it gives off its color as light
 * @param grained whether {@link Grain}'s picture darkens it
 */
record Finish(String name, int color, double metallic, double roughness, boolean glows, boolean grained) {
    static Finish matte(String name, int color) {
        return new Finish(name, color, 0, 0.85, false, false);
    }

    static Finish glossy(String name, int color) {
        return new Finish(name, color, 0, 0.25, false, false);
    }

    static Finish metal(String name, int color) {
        return new Finish(name, color, 1, 0.35, false, false);
    }

    static Finish wood(String name, int color) {
        return new Finish(name, color, 0, 0.7, false, true);
    }

    static Finish glow(String name, int color) {
        return new Finish(name, color, 0, 0.4, true, false);
    }

    /** A blend of two sRGB colors. */
    static int mix(int from, int to, double fraction) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= (int) Math.round((from >> shift & 255) * (1 - fraction) + (to >> shift & 255) * fraction) << shift;
        }
        return mixed;
    }

    /** An sRGB color as linear light, which is what model files hold. */
    static Vec linear(int color) {
        return new Vec(decode(color >> 16 & 255), decode(color >> 8 & 255), decode(color & 255));
    }

    private static double decode(int channel) {
        double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
