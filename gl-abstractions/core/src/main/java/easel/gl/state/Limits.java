package easel.gl.state;

/** Counts that WebGL2 guarantees. Easel keeps to them on every GPU, so that what runs here runs there. */
public final class Limits {
    public static final int ATTRIBUTES = 16;
    public static final int TEXTURE_UNITS = 32;
    public static final int BLOCK_BINDINGS = 24;
    public static final int FEEDBACK_BINDINGS = 4;
    public static final int COLOR_ATTACHMENTS = 4;
    public static final int SAMPLES = 4;
    /** The coarsest alignment that a device may ask of a uniform buffer's range. */
    public static final int BLOCK_ALIGNMENT = 256;
    /** The most memory for one buffer or image. Browsers lose the context at about this size. */
    public static final int OBJECT_BYTES = 1 << 30;

    private Limits() {}
}
