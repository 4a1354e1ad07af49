package easel;

import easel.assets.HdrImage;
import easel.assets.Image;
import easel.gl.DataTypes;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Rule;
import org.jspecify.annotations.Nullable;

/**
 * An image on the GPU: 2D, a cube map, a 2D array or 3D. <b>Its origin is the bottom left</b>: v = 0 is the bottom of a
 * loaded picture, of a rendered one, and of an array's first row. Only cube faces start at their top, as GL has it.
 *
 * <p>Storage and sampling are chosen together, so a texture is never incomplete: it has mipmap levels if it is made with
 * a mipmap filter. An upload to the first level renews them with {@code glGenerateMipmap}. Several uploads in a row, such
 * as the six faces of a cube map, renew them once.
 */
public final class Texture extends GpuObject {
    /** Edits use the last of WebGL2's 32 units, so that they disturb no binding that a draw relies on. */
    private static final int EDITING_UNIT = 31;

    /** The fraction of the window's size that its framebuffer keeps it at; 0 if its size is fixed. */
    float windowScale;

    private final int target;
    private final Format format;
    private final boolean mipmapped;
    private Region whole;
    private Sampling sampling;
    private final Runnable renewMipmaps = this::generateMipmaps;
    private int unitBeforeEdit;

    Texture(Gpu gpu, @Nullable String label, int target, Format format, Region whole, Sampling sampling) {
        super(gpu, gpu.gl().createTexture());
        this.target = target;
        this.format = format;
        this.mipmapped = sampling.mipmaps() != null;
        this.whole = whole;
        this.sampling = sampling;
        if (label != null) {
            label(label);
        }
        allocate();
    }

    /**
     * An image file, with mipmaps and {@link Sampling#TRILINEAR}: {@code glTexStorage2D}, {@code glTexSubImage2D},
     * {@code glGenerateMipmap}. An HDR file is always linear, and gives RGBA16F. So does a 16-bit file that is loaded as
     * {@code LINEAR}.
     */
    public static Texture load(Gpu gpu, String file, ColorSpace colorSpace) {
        return gpu.load(() -> TextureFiles.load(gpu, file, colorSpace));
    }

    /**
     * The red channel of an image file with no rounding at all, as R32F: {@code glTexStorage2D},
     * {@code glTexSubImage2D}. ES 3.0 cannot filter that format, so its sampling is {@link Sampling#NEAREST}. Read it
     * through a {@code highp} sampler.
     */
    public static Texture loadHeights(Gpu gpu, String file) {
        return gpu.load(() -> HdrTextures.heights(gpu, file));
    }

    /** An HDR image in memory, as {@link #load} would make it: {@code glTexStorage2D}, {@code glTexSubImage2D}. */
    public static Texture of(Gpu gpu, String label, HdrImage image) {
        return HdrTextures.plain(gpu, label, image);
    }

    /** An image in memory, as {@link #load} would make it: {@code glTexStorage2D}, {@code glTexSubImage2D}. */
    public static Texture of(Gpu gpu, String label, Image image, ColorSpace colorSpace) {
        return TextureFiles.plain(gpu, label, image, colorSpace);
    }

    /** A cube map from six square files of one size: {@code glTexStorage2D}, and {@code glTexSubImage2D} for each face. */
    public static Texture loadCube(
            Gpu gpu,
            ColorSpace colorSpace,
            String positiveX,
            String negativeX,
            String positiveY,
            String negativeY,
            String positiveZ,
            String negativeZ) {
        String[] files = {positiveX, negativeX, positiveY, negativeY, positiveZ, negativeZ};
        return gpu.load(() -> gpu.assets().isHdrImage(positiveX)
                ? HdrTextures.cube(gpu, files)
                : TextureFiles.cube(gpu, colorSpace, files));
    }

    /**
     * A cube map from one equirectangular image, HDR or not, whose middle comes to lie along -z: {@code glTexStorage2D},
     * and {@code glTexSubImage2D} for each face.
     */
    public static Texture loadPanorama(Gpu gpu, String file, ColorSpace colorSpace) {
        return gpu.load(() -> gpu.assets().isHdrImage(file)
                ? HdrTextures.panorama(gpu, file)
                : TextureFiles.panorama(gpu, file, colorSpace));
    }

    /** A 2D array with one layer for each file, all of one size: {@code glTexStorage3D}, {@code glTexSubImage3D}. */
    public static Texture loadArray(Gpu gpu, ColorSpace colorSpace, String... files) {
        String[] layers = files.clone();
        return gpu.load(() -> TextureFiles.array(gpu, colorSpace, layers));
    }

    /** A 2D texture of zeros: {@code glGenTextures}, {@code glTexStorage2D}, {@code glTexParameter}. */
    public static Texture create2D(Gpu gpu, Format format, int width, int height, Sampling sampling) {
        return new Texture(gpu, null, Gl.TEXTURE_2D, format, Region.of(0, 0, width, height), sampling);
    }

    /** A cube map of zeros: {@code glGenTextures}, {@code glTexStorage2D}, {@code glTexParameter}. */
    public static Texture createCube(Gpu gpu, Format format, int size, Sampling sampling) {
        return new Texture(gpu, null, Gl.TEXTURE_CUBE_MAP, format, Region.of(0, 0, size, size), sampling);
    }

    /** A 2D array of zeros: {@code glGenTextures}, {@code glTexStorage3D}, {@code glTexParameter}. */
    public static Texture createArray(Gpu gpu, Format format, int width, int height, int layers, Sampling sampling) {
        return new Texture(
                gpu, null, Gl.TEXTURE_2D_ARRAY, format, new Region(0, 0, 0, 0, width, height, layers), sampling);
    }

    /** A 3D texture of zeros: {@code glGenTextures}, {@code glTexStorage3D}, {@code glTexParameter}. */
    public static Texture create3D(Gpu gpu, Format format, int width, int height, int depth, Sampling sampling) {
        return new Texture(gpu, null, Gl.TEXTURE_3D, format, new Region(0, 0, 0, 0, width, height, depth), sampling);
    }

    @Override
    public Texture label(String label) {
        super.label(label);
        return this;
    }

    /** The width of its first level. */
    public int width() {
        return whole.width();
    }

    /** The height of its first level. */
    public int height() {
        return whole.height();
    }

    /** The layers of an array or the depth of a 3D texture; otherwise 1. */
    public int layers() {
        return whole.layers();
    }

    /** How many mipmap levels it has. */
    public int levels() {
        int longestSide = Math.max(Math.max(width(), height()), target == Gl.TEXTURE_3D ? layers() : 1);
        // Each level halves the one before, down to one texel.
        return mipmapped ? Integer.SIZE - Integer.numberOfLeadingZeros(longestSide) : 1;
    }

    /** How it stores its texels. */
    public Format format() {
        return format;
    }

    /** Its kind as GL names it, such as {@code TEXTURE_2D}. */
    public int target() {
        return target;
    }

    /** How it is read. */
    public Sampling sampling() {
        return sampling;
    }

    /** Changes how it is read: {@code glTexParameteri}, {@code glTexParameterf}. */
    public Texture sampling(Sampling newSampling) {
        if (!newSampling.suits(format)) {
            throw Rule.UNFILTERABLE.broken(this + " is " + format + ", and was given a LINEAR filter.");
        }
        if (newSampling.mipmaps() != null && !mipmapped) {
            throw Rule.MIPMAP_INCOMPLETE.broken(
                    this + " was made without mipmaps, and is given a mipmap filter. Make it with that filter.");
        }
        edit();
        gl.texParameteri(target, Gl.TEXTURE_MIN_FILTER, newSampling.minFilter());
        gl.texParameteri(
                target, Gl.TEXTURE_MAG_FILTER, newSampling.magnify() == Filter.LINEAR ? Gl.LINEAR : Gl.NEAREST);
        gl.texParameteri(target, Gl.TEXTURE_WRAP_S, newSampling.wrapU().mode());
        gl.texParameteri(target, Gl.TEXTURE_WRAP_T, newSampling.wrapV().mode());
        gl.texParameteri(target, Gl.TEXTURE_WRAP_R, newSampling.wrapV().mode());
        gl.texParameterf(target, Gl.TEXTURE_MAX_ANISOTROPY, newSampling.anisotropy());
        Compare comparison = newSampling.comparison();
        gl.texParameteri(target, Gl.TEXTURE_COMPARE_MODE, comparison == null ? Gl.NONE : Gl.COMPARE_REF_TO_TEXTURE);
        if (comparison != null) {
            gl.texParameteri(target, Gl.TEXTURE_COMPARE_FUNC, comparison.function());
        }
        sampling = newSampling;
        return endEdit();
    }

    /** Lets shaders read only some levels, so that another can be drawn to meanwhile: {@code glTexParameteri}. */
    public Texture levelRange(int base, int max) {
        edit();
        gl.texParameteri(target, Gl.TEXTURE_BASE_LEVEL, base);
        gl.texParameteri(target, Gl.TEXTURE_MAX_LEVEL, max);
        return endEdit();
    }

    /** Computes the smaller levels from the first, as is needed after drawing into it: {@code glGenerateMipmap}. */
    public Texture generateMipmaps() {
        edit();
        gl.generateMipmap(target);
        return endEdit();
    }

    /**
     * Fills the whole first level of a format with 8 bits a channel: {@code glTexSubImage2D} or {@code 3D}. A cube map is
     * filled face by face instead, with {@link #update(Region, byte[])}.
     */
    public Texture upload(byte[] texels) {
        return change(whole, texels);
    }

    /** Fills the whole first level of a float format: {@code glTexSubImage2D} or {@code 3D}. */
    public Texture upload(float[] texels) {
        return change(whole, texels);
    }

    /** Replaces some texels of a format with 8 bits a channel: {@code glTexSubImage2D} or {@code 3D}. */
    public Texture update(Region region, byte[] texels) {
        return change(region, texels);
    }

    /** Replaces some texels of a format with 16 bits a channel, or 16 a texel: {@code glTexSubImage2D} or {@code 3D}. */
    public Texture update(Region region, short[] texels) {
        return change(region, texels);
    }

    /** Replaces some texels of a 32-bit integer format, or one with 32 bits a texel: {@code glTexSubImage2D} or {@code 3D}. */
    public Texture update(Region region, int[] texels) {
        return change(region, texels);
    }

    /** Replaces some texels of a float format: {@code glTexSubImage2D} or {@code 3D}. */
    public Texture update(Region region, float[] texels) {
        return change(region, texels);
    }

    /** Puts it on a texture unit: {@code glActiveTexture}, {@code glBindTexture}. A {@link Pipeline} does this for you. */
    public void bind(int unit) {
        gl.activeTexture(Gl.TEXTURE0 + unit);
        gl.bindTexture(target, handle());
    }

    int width(int level) {
        return Math.max(1, width() >> level);
    }

    int height(int level) {
        return Math.max(1, height() >> level);
    }

    /** Storage cannot change size, so this makes a new GL texture behind the same Java object. */
    void resize(int width, int height) {
        replaceHandle(gl.createTexture());
        whole = Region.of(0, 0, width, height);
        allocate();
    }

    /** For a reload, which has put another texture's storage behind this one's handle. */
    void copySize(Texture other) {
        whole = other.whole;
    }

    void write(Region region, Object texels) {
        int type = format.typeFor(texels);
        double needed = (double) region.width()
                * region.height()
                * region.layers()
                * DataTypes.elementsPerPixel(format.channels(), type);
        if (DataTypes.suits(type, texels) && DataTypes.length(texels) != needed) {
            throw Rule.PIXEL_COUNT.broken(this + " needs " + (int) needed + " values for " + region.width() + "x"
                    + region.height() + "x" + region.layers() + " texels of " + format + ", but the array has "
                    + DataTypes.length(texels) + ".");
        }
        edit();
        if (isLayered()) {
            gl.texSubImage3D(
                    target,
                    region.level(),
                    region.x(),
                    region.y(),
                    region.layer(),
                    region.width(),
                    region.height(),
                    region.layers(),
                    format.channels(),
                    type,
                    texels);
        } else {
            gl.texSubImage2D(
                    imageTarget(region.layer(), region.layers()),
                    region.level(),
                    region.x(),
                    region.y(),
                    region.width(),
                    region.height(),
                    format.channels(),
                    type,
                    texels);
        }
        endEdit();
    }

    boolean isLayered() {
        return target == Gl.TEXTURE_2D_ARRAY || target == Gl.TEXTURE_3D;
    }

    /** The target that names one face of a cube map, or the one image of a 2D texture. */
    int imageTarget(int face, int count) {
        int faces = target == Gl.TEXTURE_CUBE_MAP ? 6 : 1;
        if (face < 0 || face >= faces || count != 1) {
            throw Rule.TEXTURE_RANGE.broken(
                    this + " has " + faces + (faces == 1 ? " image" : " faces, taken one at a time") + ", and " + count
                            + " from number " + face + " were asked for.");
        }
        return faces == 1 ? target : Gl.TEXTURE_CUBE_MAP_POSITIVE_X + face;
    }

    @Override
    void delete(int handle) {
        gl.deleteTexture(handle);
    }

    private Texture change(Region region, Object texels) {
        if (!mipmapped || region.level() != 0 || !format.isFilterable() || !format.isRenderable()) {
            write(region, texels);
            return this;
        }
        // The mipmaps wait for the next GL call, in case that is another upload to this texture.
        boolean outdated = gpu.cancel(renewMipmaps);
        try {
            write(region, texels);
            outdated = true;
        } finally {
            if (outdated) {
                gpu.postpone(renewMipmaps);
            }
        }
        return this;
    }

    private void allocate() {
        edit();
        if (isLayered()) {
            gl.texStorage3D(target, levels(), format.internalFormat(), width(), height(), layers());
        } else {
            gl.texStorage2D(target, levels(), format.internalFormat(), width(), height());
        }
        endEdit();
        sampling(sampling);
    }

    /** GL's calls change the texture that is bound, so each change starts by binding this one. */
    private void edit() {
        unitBeforeEdit = gl.getInteger(Gl.ACTIVE_TEXTURE);
        bind(EDITING_UNIT);
    }

    private Texture endEdit() {
        gl.activeTexture(unitBeforeEdit);
        return this;
    }
}
