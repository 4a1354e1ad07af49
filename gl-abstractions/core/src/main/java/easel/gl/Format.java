package easel.gl;

import org.jspecify.annotations.Nullable;

/** How a texture or renderbuffer stores its pixels: GL's sized internal formats, and what WebGL2 allows with each. */
public enum Format {
    R8(Gl.R8, Gl.RED, Gl.UNSIGNED_BYTE, true),
    RG8(Gl.RG8, Gl.RG, Gl.UNSIGNED_BYTE, true),
    RGB8(Gl.RGB8, Gl.RGB, Gl.UNSIGNED_BYTE, true),
    RGBA8(Gl.RGBA8, Gl.RGBA, Gl.UNSIGNED_BYTE, true),
    SRGB8(Gl.SRGB8, Gl.RGB, Gl.UNSIGNED_BYTE, false),
    SRGB8_ALPHA8(Gl.SRGB8_ALPHA8, Gl.RGBA, Gl.UNSIGNED_BYTE, true),
    R8_SNORM(Gl.R8_SNORM, Gl.RED, Gl.BYTE, false),
    RG8_SNORM(Gl.RG8_SNORM, Gl.RG, Gl.BYTE, false),
    RGB8_SNORM(Gl.RGB8_SNORM, Gl.RGB, Gl.BYTE, false),
    RGBA8_SNORM(Gl.RGBA8_SNORM, Gl.RGBA, Gl.BYTE, false),
    RGB565(Gl.RGB565, Gl.RGB, Gl.UNSIGNED_SHORT_5_6_5, true),
    RGBA4(Gl.RGBA4, Gl.RGBA, Gl.UNSIGNED_SHORT_4_4_4_4, true),
    RGB5_A1(Gl.RGB5_A1, Gl.RGBA, Gl.UNSIGNED_SHORT_5_5_5_1, true),
    RGB10_A2(Gl.RGB10_A2, Gl.RGBA, Gl.UNSIGNED_INT_2_10_10_10_REV, true),
    R16F(Gl.R16F, Gl.RED, Gl.HALF_FLOAT, true),
    RG16F(Gl.RG16F, Gl.RG, Gl.HALF_FLOAT, true),
    RGB16F(Gl.RGB16F, Gl.RGB, Gl.HALF_FLOAT, false),
    RGBA16F(Gl.RGBA16F, Gl.RGBA, Gl.HALF_FLOAT, true),
    R32F(Gl.R32F, Gl.RED, Gl.FLOAT, true),
    RG32F(Gl.RG32F, Gl.RG, Gl.FLOAT, true),
    RGB32F(Gl.RGB32F, Gl.RGB, Gl.FLOAT, false),
    RGBA32F(Gl.RGBA32F, Gl.RGBA, Gl.FLOAT, true),
    R11F_G11F_B10F(Gl.R11F_G11F_B10F, Gl.RGB, Gl.UNSIGNED_INT_10F_11F_11F_REV, true),
    RGB9_E5(Gl.RGB9_E5, Gl.RGB, Gl.UNSIGNED_INT_5_9_9_9_REV, false),
    R8I(Gl.R8I, Gl.RED_INTEGER, Gl.BYTE, true),
    R8UI(Gl.R8UI, Gl.RED_INTEGER, Gl.UNSIGNED_BYTE, true),
    R16I(Gl.R16I, Gl.RED_INTEGER, Gl.SHORT, true),
    R16UI(Gl.R16UI, Gl.RED_INTEGER, Gl.UNSIGNED_SHORT, true),
    R32I(Gl.R32I, Gl.RED_INTEGER, Gl.INT, true),
    R32UI(Gl.R32UI, Gl.RED_INTEGER, Gl.UNSIGNED_INT, true),
    RG8I(Gl.RG8I, Gl.RG_INTEGER, Gl.BYTE, true),
    RG8UI(Gl.RG8UI, Gl.RG_INTEGER, Gl.UNSIGNED_BYTE, true),
    RG16I(Gl.RG16I, Gl.RG_INTEGER, Gl.SHORT, true),
    RG16UI(Gl.RG16UI, Gl.RG_INTEGER, Gl.UNSIGNED_SHORT, true),
    RG32I(Gl.RG32I, Gl.RG_INTEGER, Gl.INT, true),
    RG32UI(Gl.RG32UI, Gl.RG_INTEGER, Gl.UNSIGNED_INT, true),
    RGBA8I(Gl.RGBA8I, Gl.RGBA_INTEGER, Gl.BYTE, true),
    RGBA8UI(Gl.RGBA8UI, Gl.RGBA_INTEGER, Gl.UNSIGNED_BYTE, true),
    RGBA16I(Gl.RGBA16I, Gl.RGBA_INTEGER, Gl.SHORT, true),
    RGBA16UI(Gl.RGBA16UI, Gl.RGBA_INTEGER, Gl.UNSIGNED_SHORT, true),
    RGBA32I(Gl.RGBA32I, Gl.RGBA_INTEGER, Gl.INT, true),
    RGBA32UI(Gl.RGBA32UI, Gl.RGBA_INTEGER, Gl.UNSIGNED_INT, true),
    DEPTH_COMPONENT16(Gl.DEPTH_COMPONENT16, Gl.DEPTH_COMPONENT, Gl.UNSIGNED_SHORT, true),
    DEPTH_COMPONENT24(Gl.DEPTH_COMPONENT24, Gl.DEPTH_COMPONENT, Gl.UNSIGNED_INT, true),
    DEPTH_COMPONENT32F(Gl.DEPTH_COMPONENT32F, Gl.DEPTH_COMPONENT, Gl.FLOAT, true),
    DEPTH24_STENCIL8(Gl.DEPTH24_STENCIL8, Gl.DEPTH_STENCIL, Gl.UNSIGNED_INT_24_8, true),
    DEPTH32F_STENCIL8(Gl.DEPTH32F_STENCIL8, Gl.DEPTH_STENCIL, Gl.NONE, true);

    private final int internalFormat;
    private final int channels;
    private final int type;
    private final boolean renderable;
    private final Scalar scalar;

    Format(int internalFormat, int channels, int type, boolean renderable) {
        this.internalFormat = internalFormat;
        this.channels = channels;
        this.type = type;
        this.renderable = renderable;
        boolean integers = channels == Gl.RED_INTEGER || channels == Gl.RG_INTEGER || channels == Gl.RGBA_INTEGER;
        scalar = !integers ? Scalar.FLOAT : DataTypes.isSigned(type) ? Scalar.INT : Scalar.UINT;
    }

    /** The format that a constant such as {@code Gl.RGBA8} stands for, or null. */
    public static @Nullable Format of(int internalFormat) {
        for (Format format : values()) {
            if (format.internalFormat == internalFormat) {
                return format;
            }
        }
        return null;
    }

    /** The constant that the storage calls take. */
    public int internalFormat() {
        return internalFormat;
    }

    /** The {@code format} argument of an upload, such as {@code RGBA}. */
    public int channels() {
        return channels;
    }

    /** The {@code type} argument of an upload that needs no conversion; {@code NONE} if arrays cannot fill it. */
    public int type() {
        return type;
    }

    /** Whether an upload may use this type: its own, or a wider one that GL narrows. */
    public boolean accepts(int uploadType) {
        return (uploadType != Gl.NONE && (uploadType == type || uploadType == widerType()))
                || (uploadType == Gl.HALF_FLOAT && (this == R11F_G11F_B10F || this == RGB9_E5))
                || (uploadType == Gl.UNSIGNED_INT_2_10_10_10_REV && this == RGB5_A1);
    }

    /** The {@code type} argument that suits an array of this kind. */
    public int typeFor(Object array) {
        return DataTypes.suits(type, array) ? type : widerType();
    }

    private int widerType() {
        if (this == RGB565 || this == RGBA4 || this == RGB5_A1) {
            return Gl.UNSIGNED_BYTE;
        }
        return isFloat() ? Gl.FLOAT : this == DEPTH_COMPONENT16 ? Gl.UNSIGNED_INT : type;
    }

    /** The kind of number that shaders read from it and write to it. */
    public Scalar scalar() {
        return scalar;
    }

    /** Whether it holds colors as floats, which are not limited to the range 0 to 1. */
    public boolean isFloat() {
        return type == Gl.HALF_FLOAT || isFloat32() || this == R11F_G11F_B10F || this == RGB9_E5;
    }

    /** Whether it holds colors as 32-bit floats, which many devices can neither filter nor blend. */
    public boolean isFloat32() {
        return type == Gl.FLOAT && !hasDepth();
    }

    /** Whether it holds depth. */
    public boolean hasDepth() {
        return channels == Gl.DEPTH_COMPONENT || hasStencil();
    }

    /** Whether it holds stencil values as well as depth. */
    public boolean hasStencil() {
        return channels == Gl.DEPTH_STENCIL;
    }

    /** Whether it can be drawn to. Float formats also need {@link Capabilities#floatTargets}. */
    public boolean isRenderable() {
        return renderable;
    }

    /** Whether every device can blend between its texels. */
    public boolean isFilterable() {
        return scalar() == Scalar.FLOAT && !isFloat32() && !hasDepth();
    }

    /** How much memory one pixel takes, padding aside. */
    public int bytesPerPixel() {
        return type == Gl.NONE ? 8 : DataTypes.elementsPerPixel(channels, type) * DataTypes.bytes(type);
    }
}
