package easel.debug;

import easel.gl.DataTypes;
import easel.gl.Gl;
import org.jspecify.annotations.Nullable;

/** Turns the calls on textures and sampler objects into values. */
abstract class TapTextures extends TapBuffers {
    TapTextures(Gl driver) {
        super(driver);
    }

    @Override
    public final int createTexture() {
        int result = driver.createTexture();
        note("createTexture", "=T", result);
        return result;
    }

    @Override
    public final void deleteTexture(int texture) {
        delete("deleteTexture", "T", (gl, handles) -> gl.deleteTexture(texture), texture);
    }

    @Override
    public final void activeTexture(int unit) {
        send("activeTexture", "t", (gl, handles) -> gl.activeTexture(unit), unit);
    }

    @Override
    public final void bindTexture(int target, int texture) {
        send(
                "bindTexture",
                "eT",
                (gl, handles) -> gl.bindTexture(target, handles.of(TEXTURE, texture)),
                target,
                texture);
    }

    @Override
    public final void texStorage2D(int target, int levels, int internalFormat, int width, int height) {
        send(
                "texStorage2D",
                "eieii",
                (gl, handles) -> gl.texStorage2D(target, levels, internalFormat, width, height),
                target,
                levels,
                internalFormat,
                width,
                height);
    }

    @Override
    public final void texStorage3D(int target, int levels, int internalFormat, int width, int height, int depth) {
        send(
                "texStorage3D",
                "eieiii",
                (gl, handles) -> gl.texStorage3D(target, levels, internalFormat, width, height, depth),
                target,
                levels,
                internalFormat,
                width,
                height,
                depth);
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
        Object copy = pixels == null ? null : copyOf(pixels, 0, DataTypes.length(pixels));
        send(
                "texImage2D",
                "eieiieea",
                (gl, handles) -> gl.texImage2D(target, level, internalFormat, width, height, format, type, copy),
                target,
                level,
                internalFormat,
                width,
                height,
                format,
                type,
                copy);
    }

    @Override
    public final void texSubImage2D(
            int target, int level, int x, int y, int width, int height, int format, int type, Object pixels) {
        Object copy = copyOf(pixels, 0, DataTypes.length(pixels));
        send(
                "texSubImage2D",
                "eiiiiieea",
                (gl, handles) -> gl.texSubImage2D(target, level, x, y, width, height, format, type, copy),
                target,
                level,
                x,
                y,
                width,
                height,
                format,
                type,
                copy);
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
        Object copy = copyOf(pixels, 0, DataTypes.length(pixels));
        send(
                "texSubImage3D",
                "eiiiiiiieea",
                (gl, handles) -> gl.texSubImage3D(target, level, x, y, z, width, height, depth, format, type, copy),
                target,
                level,
                x,
                y,
                z,
                width,
                height,
                depth,
                format,
                type,
                copy);
    }

    @Override
    public final void generateMipmap(int target) {
        send("generateMipmap", "e", (gl, handles) -> gl.generateMipmap(target), target);
    }

    @Override
    public final void texParameteri(int target, int name, int value) {
        send("texParameteri", "eev", (gl, handles) -> gl.texParameteri(target, name, value), target, name, value);
    }

    @Override
    public final void texParameterf(int target, int name, float value) {
        send("texParameterf", "eei", (gl, handles) -> gl.texParameterf(target, name, value), target, name, value);
    }

    @Override
    public final int createSampler() {
        int result = driver.createSampler();
        note("createSampler", "=S", result);
        return result;
    }

    @Override
    public final void deleteSampler(int sampler) {
        delete("deleteSampler", "S", (gl, handles) -> gl.deleteSampler(sampler), sampler);
    }

    @Override
    public final void bindSampler(int unit, int sampler) {
        send("bindSampler", "iS", (gl, handles) -> gl.bindSampler(unit, handles.of(SAMPLER, sampler)), unit, sampler);
    }

    @Override
    public final void samplerParameteri(int sampler, int name, int value) {
        send(
                "samplerParameteri",
                "Sev",
                (gl, handles) -> gl.samplerParameteri(handles.of(SAMPLER, sampler), name, value),
                sampler,
                name,
                value);
    }

    @Override
    public final void samplerParameterf(int sampler, int name, float value) {
        send(
                "samplerParameterf",
                "Sei",
                (gl, handles) -> gl.samplerParameterf(handles.of(SAMPLER, sampler), name, value),
                sampler,
                name,
                value);
    }
}
