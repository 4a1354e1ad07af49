package easel.web.gl;

import easel.gl.GlTextures;
import org.jspecify.annotations.Nullable;

/** Textures and samplers on WebGL2. */
abstract class WebTextures extends WebBuffers implements GlTextures {
    WebTextures(WebGl2Context gl) {
        super(gl);
    }

    @Override
    public final int createTexture() {
        return objects.add(gl.createTexture());
    }

    @Override
    public final void deleteTexture(int texture) {
        gl.deleteTexture(objects.remove(texture));
    }

    @Override
    public final void activeTexture(int unit) {
        gl.activeTexture(unit);
    }

    @Override
    public final void bindTexture(int target, int texture) {
        gl.bindTexture(target, objects.get(texture));
    }

    @Override
    public final void texStorage2D(int target, int levels, int internalFormat, int width, int height) {
        gl.texStorage2D(target, levels, internalFormat, width, height);
        BlankDepth.fill(gl, target, internalFormat, 0, levels, 1);
    }

    @Override
    public final void texStorage3D(int target, int levels, int internalFormat, int width, int height, int depth) {
        gl.texStorage3D(target, levels, internalFormat, width, height, depth);
        BlankDepth.fill(gl, target, internalFormat, 0, levels, depth);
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
        gl.texImage2D(
                target,
                level,
                internalFormat,
                width,
                height,
                0,
                format,
                type,
                pixels == null ? null : arrays.as(type, pixels));
        if (pixels == null) {
            BlankDepth.fill(gl, target, internalFormat, level, 1, 1);
        }
    }

    @Override
    public final void texSubImage2D(
            int target, int level, int x, int y, int width, int height, int format, int type, Object pixels) {
        gl.texSubImage2D(target, level, x, y, width, height, format, type, arrays.as(type, pixels));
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
        gl.texSubImage3D(target, level, x, y, z, width, height, depth, format, type, arrays.as(type, pixels));
    }

    @Override
    public final void generateMipmap(int target) {
        gl.generateMipmap(target);
    }

    @Override
    public final void texParameteri(int target, int name, int value) {
        gl.texParameteri(target, name, value);
    }

    @Override
    public final void texParameterf(int target, int name, float value) {
        gl.texParameterf(target, name, value);
    }

    @Override
    public final int createSampler() {
        return objects.add(gl.createSampler());
    }

    @Override
    public final void deleteSampler(int sampler) {
        gl.deleteSampler(objects.remove(sampler));
    }

    @Override
    public final void bindSampler(int unit, int sampler) {
        gl.bindSampler(unit, objects.get(sampler));
    }

    @Override
    public final void samplerParameteri(int sampler, int name, int value) {
        gl.samplerParameteri(objects.get(sampler), name, value);
    }

    @Override
    public final void samplerParameterf(int sampler, int name, float value) {
        gl.samplerParameterf(objects.get(sampler), name, value);
    }
}
