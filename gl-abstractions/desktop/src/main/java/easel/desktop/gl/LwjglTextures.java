package easel.desktop.gl;

import easel.gl.DataTypes;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengles.GLES30;
import org.lwjgl.system.MemoryUtil;

/** Textures and sampler objects. */
abstract class LwjglTextures extends LwjglBuffers {
    LwjglTextures(Driver driver) {
        super(driver);
    }

    @Override
    public final int createTexture() {
        return GLES30.glGenTextures();
    }

    @Override
    public final void deleteTexture(int texture) {
        labels.forget(TEXTURE, texture);
        GLES30.glDeleteTextures(texture);
    }

    @Override
    public final void activeTexture(int unit) {
        GLES30.glActiveTexture(unit);
    }

    @Override
    public final void bindTexture(int target, int texture) {
        GLES30.glBindTexture(target, texture);
    }

    @Override
    public final void texStorage2D(int target, int levels, int internalFormat, int width, int height) {
        GLES30.glTexStorage2D(target, levels, internalFormat, width, height);
        BlankStorage.texture(target, levels, internalFormat, width, height, 1);
    }

    @Override
    public final void texStorage3D(int target, int levels, int internalFormat, int width, int height, int depth) {
        GLES30.glTexStorage3D(target, levels, internalFormat, width, height, depth);
        BlankStorage.texture(target, levels, internalFormat, width, height, depth);
    }

    @Override
    public final void texImage2D(
            int target,
            int level,
            int internalFormat,
            int width,
            int height,
            int format,
            int type,
            @Nullable Object pixels) {
        long data =
                pixels == null ? MemoryUtil.NULL : transfer.holding(pixels, 0, elements(width * height, format, type));
        GLES30.nglTexImage2D(target, level, internalFormat, width, height, 0, format, type, data);
        if (pixels == null) {
            BlankStorage.level(target, level, internalFormat, width, height, 1);
        }
    }

    @Override
    public final void texSubImage2D(
            int target, int level, int x, int y, int width, int height, int format, int type, Object pixels) {
        long data = transfer.holding(pixels, 0, elements(width * height, format, type));
        GLES30.nglTexSubImage2D(target, level, x, y, width, height, format, type, data);
    }

    @Override
    public final void texSubImage3D(
            int target,
            int level,
            int x,
            int y,
            int z,
            int width,
            int height,
            int depth,
            int format,
            int type,
            Object pixels) {
        long data = transfer.holding(pixels, 0, elements(width * height * depth, format, type));
        GLES30.nglTexSubImage3D(target, level, x, y, z, width, height, depth, format, type, data);
    }

    @Override
    public final void generateMipmap(int target) {
        GLES30.glGenerateMipmap(target);
    }

    @Override
    public final void texParameteri(int target, int name, int value) {
        GLES30.glTexParameteri(target, name, value);
    }

    @Override
    public final void texParameterf(int target, int name, float value) {
        GLES30.glTexParameterf(target, name, value);
    }

    @Override
    public final int createSampler() {
        return GLES30.glGenSamplers();
    }

    @Override
    public final void deleteSampler(int sampler) {
        GLES30.glDeleteSamplers(sampler);
    }

    @Override
    public final void bindSampler(int unit, int sampler) {
        GLES30.glBindSampler(unit, sampler);
    }

    @Override
    public final void samplerParameteri(int sampler, int name, int value) {
        GLES30.glSamplerParameteri(sampler, name, value);
    }

    @Override
    public final void samplerParameterf(int sampler, int name, float value) {
        GLES30.glSamplerParameterf(sampler, name, value);
    }

    /** How much of an array this many pixels take. The array itself may be far longer. */
    static int elements(int pixels, int format, int type) {
        return pixels * DataTypes.elementsPerPixel(format, type);
    }
}
