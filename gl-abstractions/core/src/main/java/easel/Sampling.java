package easel;

import easel.gl.Format;
import easel.gl.Gl;
import org.jspecify.annotations.Nullable;

/**
 * How a texture is read: the values of {@code glTexParameter}.
 *
 * @param minify the filter where texels are smaller than pixels
 * @param magnify the filter where they are larger
 * @param mipmaps the filter between levels, or null to read only the first
 * @param wrapU what lies to the left and right
 * @param wrapV what lies above and below, and in front of and behind a 3D texture
 * @param anisotropy how many samples may be taken along a slanted surface; a GPU uses as many as it can
 * @param comparison the test that a shadow sampler makes against stored depth, or null to return the depth
 */
public record Sampling(
        Filter minify,
        Filter magnify,
        @Nullable Filter mipmaps,
        Wrap wrapU,
        Wrap wrapV,
        int anisotropy,
        @Nullable Compare comparison) {
    /** Exact texels, clamped. Every format can be read this way. */
    public static final Sampling NEAREST =
            new Sampling(Filter.NEAREST, Filter.NEAREST, null, Wrap.CLAMP, Wrap.CLAMP, 1, null);
    /** Blended texels, clamped, with no mipmaps: for render targets and lookup tables. */
    public static final Sampling LINEAR = NEAREST.withFilter(Filter.LINEAR);
    /** Blended texels and levels, repeating: for images on surfaces. */
    public static final Sampling TRILINEAR = LINEAR.withMipmaps(Filter.LINEAR).withWrap(Wrap.REPEAT);
    /** For a depth texture that a shadow sampler reads: 1 where the given depth is no farther than the stored one. */
    public static final Sampling SHADOW = LINEAR.withComparison(Compare.LESS_OR_EQUAL);

    /** The same, with one filter for both minifying and magnifying. */
    public Sampling withFilter(Filter filter) {
        return new Sampling(filter, filter, mipmaps, wrapU, wrapV, anisotropy, comparison);
    }

    /** The same, with another filter between levels, or null for no mipmaps. */
    public Sampling withMipmaps(@Nullable Filter filter) {
        return new Sampling(minify, magnify, filter, wrapU, wrapV, anisotropy, comparison);
    }

    /** The same, with one wrap mode for every direction. */
    public Sampling withWrap(Wrap wrap) {
        return new Sampling(minify, magnify, mipmaps, wrap, wrap, anisotropy, comparison);
    }

    /** The same, with anisotropy from 1 (off) to 16. */
    public Sampling withAnisotropy(int samples) {
        return new Sampling(minify, magnify, mipmaps, wrapU, wrapV, samples, comparison);
    }

    /** The same, with another depth comparison, or null for none. */
    public Sampling withComparison(@Nullable Compare test) {
        return new Sampling(minify, magnify, mipmaps, wrapU, wrapV, anisotropy, test);
    }

    /** Whether a texture of this format reads properly this way on every device. */
    boolean suits(Format format) {
        boolean blends = minify == Filter.LINEAR || magnify == Filter.LINEAR || mipmaps == Filter.LINEAR;
        return !blends || format.isFilterable() || (format.hasDepth() && comparison != null);
    }

    /** GL joins the filter within a level and the one between levels into one constant. */
    int minFilter() {
        boolean linear = minify == Filter.LINEAR;
        if (mipmaps == null) {
            return linear ? Gl.LINEAR : Gl.NEAREST;
        }
        if (mipmaps == Filter.NEAREST) {
            return linear ? Gl.LINEAR_MIPMAP_NEAREST : Gl.NEAREST_MIPMAP_NEAREST;
        }
        return linear ? Gl.LINEAR_MIPMAP_LINEAR : Gl.NEAREST_MIPMAP_LINEAR;
    }
}
