package easel.shaders.language;

import easel.shaders.source.Fatal;

/** Chromium's limits on how much memory variables take, and Easel's on how many a uniform is made of. */
final class Sizes {
    /** Each is listed by name in the catalog. No device has room for a quarter as many. */
    static final int MOST_LEAVES = 65_536;

    private static final int LARGEST_VARIABLE = 65_535;
    private static final int LARGEST_TOTAL = 16 << 20;
    private static final int BYTES_PER_NUMBER = 4;

    private double total;

    /** Counts a variable that is no uniform. */
    void addPrivate(Symbol variable) {
        double bytes = variable.type().components() * BYTES_PER_NUMBER;
        total += bytes;
        if (bytes > LARGEST_VARIABLE) {
            throw new Fatal(
                    variable.at(),
                    "'%s' takes %.0f bytes, and browsers allow a variable %d. Put the data in a texture"
                            .formatted(variable.name(), bytes, LARGEST_VARIABLE));
        } else if (total > LARGEST_TOTAL) {
            throw new Fatal(variable.at(), "the variables take more than 16 MB in all, which browsers refuse");
        }
    }

    static void checkUniform(Symbol uniform) {
        Type type = uniform.type();
        double leaves =
                type.count() * (type.struct() == null ? 0 : type.struct().leaves());
        // std140 pads each column to 16 bytes, and a struct's column may be a single number.
        double columns =
                type.components() / (type.basic() == null ? 1 : type.basic().rows());
        if (leaves > MOST_LEAVES || columns * 16 > Integer.MAX_VALUE) {
            throw new Fatal(
                    uniform.at(), "'" + uniform.name() + "' is too large for any device. Put the data in a texture");
        }
    }
}
