package easel.gl.state;

import easel.gl.Format;

/**
 * The memory of one texture level or renderbuffer.
 *
 * @param depth the number of layers; 1 unless the texture is 3D or an array
 * @param samples 0 unless it is multisampled
 */
public record Storage(Format format, int width, int height, int depth, int samples) {
    /** Whether this has the given format and size. */
    public boolean matches(Format otherFormat, int otherWidth, int otherHeight) {
        return format == otherFormat && width == otherWidth && height == otherHeight;
    }

    /** How much memory it takes. A double, since that is exact here and a long is slow in a browser. */
    public double bytes() {
        return (double) width * height * depth * Math.max(1, samples) * format.bytesPerPixel();
    }

    @Override
    public String toString() {
        return width + "x" + height + (depth > 1 ? "x" + depth : "") + " " + format
                + (samples > 0 ? " with " + samples + " samples" : "");
    }
}
