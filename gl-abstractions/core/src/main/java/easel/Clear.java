package easel;

/**
 * What a pass starts from. Every pass says so, since what is not cleared is left from before. A {@code Clear} never
 * changes, so keep it in a constant and a frame allocates nothing for it.
 */
public final class Clear {
    /** Clears nothing, to draw on top of what is there. */
    public static final Clear KEEP = new Clear(false, false, 0, 0, 0, 0);
    /** Clears depth to 1 and stencil to 0, and keeps the colors. */
    public static final Clear DEPTH = new Clear(false, true, 0, 0, 0, 0);
    /** Clears to opaque black, depth to 1 and stencil to 0. */
    public static final Clear BLACK = color(0, 0, 0);

    final boolean clearsColor;
    final boolean clearsDepth;
    final float red;
    final float green;
    final float blue;
    final float alpha;

    private Clear(boolean clearsColor, boolean clearsDepth, float red, float green, float blue, float alpha) {
        this.clearsColor = clearsColor;
        this.clearsDepth = clearsDepth;
        this.red = red;
        this.green = green;
        this.blue = blue;
        this.alpha = alpha;
    }

    /** Clears every color attachment to an opaque color, depth to 1 and stencil to 0. */
    public static Clear color(float red, float green, float blue) {
        return color(red, green, blue, 1);
    }

    /** As {@link #color(float, float, float)}, with alpha. An integer attachment gets the whole parts. */
    public static Clear color(float red, float green, float blue, float alpha) {
        return new Clear(true, true, red, green, blue, alpha);
    }

    /** The same colors, but with depth and stencil kept. */
    public Clear keepingDepth() {
        return new Clear(clearsColor, false, red, green, blue, alpha);
    }
}
