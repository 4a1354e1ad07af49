package easel;

import easel.gl.Format;

/** The usual color formats that WebGL2 can draw to. RGB16F and RGB32F are not among them. */
public enum ColorFormat {
    R8(Format.R8),
    RG8(Format.RG8),
    RGBA8(Format.RGBA8),
    /** Encodes what is written and decodes what is sampled, so 8 bits hold linear light without banding. */
    SRGB8_ALPHA8(Format.SRGB8_ALPHA8),
    RGB10_A2(Format.RGB10_A2),
    R16F(Format.R16F),
    RG16F(Format.RG16F),
    RGBA16F(Format.RGBA16F),
    R11F_G11F_B10F(Format.R11F_G11F_B10F),
    R32F(Format.R32F),
    RG32F(Format.RG32F),
    RGBA32F(Format.RGBA32F),
    R32I(Format.R32I),
    R32UI(Format.R32UI),
    RGBA8UI(Format.RGBA8UI),
    RGBA32I(Format.RGBA32I),
    RGBA32UI(Format.RGBA32UI);

    private final Format format;

    ColorFormat(Format format) {
        this.format = format;
    }

    /** The same format among all that textures can have. */
    public Format format() {
        return format;
    }
}
