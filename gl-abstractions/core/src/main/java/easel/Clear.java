package easel;

import easel.gl.Flattened;
import easel.gl.Gl;
import easel.gl.Seldom;
import org.jspecify.annotations.Nullable;

/** What a pass starts from. Every pass says so, since what is not cleared is left from before. */
public final class Clear {
    /** Clears nothing, to draw on top of what is there. */
    public static final Clear KEEP = new Clear(0, 0, 0, 0, 0);
    /** Clears depth to 1 and stencil to 0, and keeps the colors. */
    public static final Clear DEPTH = new Clear(Gl.DEPTH_BUFFER_BIT | Gl.STENCIL_BUFFER_BIT, 0, 0, 0, 0);

    /** Recent values, kept as {@link Integer#valueOf} keeps its own, so that a draw can name a color for free. */
    private static final @Nullable Clear[] RECENT = new Clear[32];

    private final int mask;
    private final float[] color;

    private Clear(int mask, float red, float green, float blue, float alpha) {
        this.mask = mask;
        this.color = new float[] {red, green, blue, alpha};
    }

    /** Clears every color attachment to an opaque color, depth to 1 and stencil to 0. */
    @Flattened
    public static Clear color(float red, float green, float blue) {
        return color(red, green, blue, 1);
    }

    /** As {@link #color(float, float, float)}, with alpha. An integer attachment gets the whole parts. */
    public static Clear color(float red, float green, float blue, float alpha) {
        return of(Gl.COLOR_BUFFER_BIT | DEPTH.mask, red, green, blue, alpha);
    }

    /** The same colors, but with depth and stencil kept. */
    public Clear keepingDepth() {
        return of(mask & Gl.COLOR_BUFFER_BIT, color[0], color[1], color[2], color[3]);
    }

    /** Readies GL to clear some of its buffers. A clear obeys the scissor test and the write masks, so they are opened. */
    @Seldom
    void applyTo(Gl gl, int buffers) {
        gl.disable(Gl.SCISSOR_TEST);
        gl.disable(Gl.RASTERIZER_DISCARD);
        if ((buffers & Gl.DEPTH_BUFFER_BIT) != 0) {
            gl.depthMask(true);
            gl.stencilMask(-1);
            gl.clearDepthf(1);
            gl.clearStencil(0);
        }
        if ((buffers & Gl.COLOR_BUFFER_BIT) != 0) {
            gl.colorMask(true, true, true, true);
            gl.clearColor(color[0], color[1], color[2], color[3]);
        }
    }

    int mask() {
        return mask;
    }

    float[] color() {
        return color;
    }

    private static Clear of(int mask, float red, float green, float blue, float alpha) {
        for (Clear clear : RECENT) {
            if (clear != null
                    && clear.mask == mask
                    && clear.color[0] == red
                    && clear.color[1] == green
                    && clear.color[2] == blue
                    && clear.color[3] == alpha) {
                return clear;
            }
        }
        Clear clear = new Clear(mask, red, green, blue, alpha);
        System.arraycopy(RECENT, 0, RECENT, 1, RECENT.length - 1);
        RECENT[0] = clear;
        return clear;
    }
}
