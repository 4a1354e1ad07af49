package easel.testing;

import easel.assets.Image;

/** Reads pixels in the form that tests write them in. */
public final class Colors {
    private Colors() {}

    /** A pixel as 0xRRGGBB. */
    public static int color(Image image, int x, int y) {
        return image.channel(x, y, 0) << 16 | image.channel(x, y, 1) << 8 | image.channel(x, y, 2);
    }
}
