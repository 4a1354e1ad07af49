package easel.assets.compiler;

import java.util.Locale;

/** The largest files that the compiler takes. */
final class Limits {
    static final int IMAGE_SIDE = 16_384;
    static final long TRIANGLES = 20_000_000;
    static final long FILE_BYTES = 1 << 30;

    private Limits() {}

    static void checkFile(long bytes) {
        if (bytes > FILE_BYTES) {
            throw new BadAsset("is too large: it has " + grouped(bytes) + " bytes, and the limit is 1 GB a file.");
        }
    }

    static void checkImage(long width, long height) {
        if (width > IMAGE_SIDE || height > IMAGE_SIDE) {
            throw new BadAsset("is too large: it is " + width + "x" + height + " pixels, and the limit is "
                    + grouped(IMAGE_SIDE) + " a side. Scale it down.");
        }
    }

    static void checkDecoded(long bytes) {
        if (bytes > FILE_BYTES) {
            throw new BadAsset("is too large: its pixels take " + grouped(bytes)
                    + " bytes when they are decoded, and the limit is 1 GB. Scale it down.");
        }
    }

    static void checkTriangles(long triangles) {
        if (triangles > TRIANGLES) {
            throw new BadAsset("is too large: it has " + grouped(triangles)
                    + " triangles, and the limit is 20 million. Simplify it, as with Blender's Decimate modifier.");
        }
    }

    static String grouped(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
