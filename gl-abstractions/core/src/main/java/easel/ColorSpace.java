package easel;

import easel.gl.Format;

/** What an image's numbers mean. */
public enum ColorSpace {
    /** Colors for the eye, such as a photograph or a painted texture. Sampling decodes them to linear light. */
    SRGB(Format.SRGB8_ALPHA8),
    /** Data, such as normals, heights or roughness. Sampling returns the numbers as they are stored. */
    LINEAR(Format.RGBA8);

    private final Format format;

    ColorSpace(Format format) {
        this.format = format;
    }

    /** The format that holds an 8-bit image of this kind. */
    public Format format() {
        return format;
    }
}
