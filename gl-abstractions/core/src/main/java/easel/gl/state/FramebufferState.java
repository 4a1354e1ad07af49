package easel.gl.state;

import easel.gl.Format;
import easel.gl.Gl;
import org.jspecify.annotations.Nullable;

/** A framebuffer. */
public final class FramebufferState extends GlObject {
    /** Indices into {@link #attachments}, after the colors. */
    public static final int DEPTH = Limits.COLOR_ATTACHMENTS;

    public static final int STENCIL = DEPTH + 1;

    public final Attachment[] attachments = new Attachment[STENCIL + 1];
    /** Bit i says that draws write color attachment i. */
    public int drawBuffers = 1;

    /** Whether the scene has ever chosen them. */
    public boolean drawBuffersChosen;
    /** The color attachment that is read, or -1. */
    public int readBuffer;

    /** The version of the storage at which it was last found complete. The fields below date from then. */
    public int completeAt = -1;

    public int width;
    public int height;
    public int samples;
    public final @Nullable Format[] formats = new Format[STENCIL + 1];
    /** Whether any color attachment holds integers. */
    public boolean holdsIntegers;

    public FramebufferState() {
        super(Gl.FRAMEBUFFER);
        for (int i = 0; i < attachments.length; i++) {
            attachments[i] = new Attachment();
        }
    }

    /** What messages call an attachment point. */
    public static String pointName(int point) {
        return point == DEPTH
                ? "the depth attachment"
                : point == STENCIL ? "the stencil attachment" : "color attachment " + point;
    }

    /** The format that draws write at a color attachment of a complete framebuffer, or null if they write nothing there. */
    public @Nullable Format drawnFormat(int point) {
        return (drawBuffers >> point & 1) == 0 ? null : formats[point];
    }

    /** Whether something is attached at a point. */
    public boolean has(int point) {
        return attachments[point].object != null;
    }
}
