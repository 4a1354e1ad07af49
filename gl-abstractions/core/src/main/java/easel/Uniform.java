package easel;

import easel.gl.GlslType;
import easel.gl.checked.CheckedGl;
import org.jspecify.annotations.Nullable;

/** A uniform of one pipeline. Each setter calls {@code glUseProgram}, then the matching {@code glUniform*}. */
public final class Uniform extends ShaderValue {
    private final Pipeline pipeline;
    private final CheckedGl gl;
    private final int location;
    private @Nullable Texture texture;
    private int unit = -1;

    Uniform(Pipeline pipeline, String name) {
        this.pipeline = pipeline;
        this.gl = pipeline.gl;
        this.location = gl.getUniformLocation(pipeline.handle(), name);
    }

    /** Makes this sampler read a texture: {@code glUniform1i} with a unit, to which each draw binds the texture. */
    public void setTexture(Texture newTexture) {
        gl.useProgram(pipeline.handle());
        if (unit < 0) {
            gl.requireSampler(location);
            unit = pipeline.claimUnit(this);
        }
        gl.uniform1i(location, unit);
        texture = newTexture;
    }

    /** Sets an {@code int}. On a sampler, it chooses the unit by hand, and binding a texture there is left to you. */
    @Override
    public void setInt(int x) {
        gl.useProgram(pipeline.handle());
        gl.uniform1i(location, x);
        texture = null;
    }

    @Override
    public void set(GlslType type, float[] values, int length) {
        gl.useProgram(pipeline.handle());
        gl.uniformfv(location, type, values, length);
    }

    @Override
    public void set(GlslType type, int[] values, int length) {
        gl.useProgram(pipeline.handle());
        gl.uniformiv(location, type, values, length);
    }

    @Override
    protected void setVector(GlslType type, float x, float y, float z, float w) {
        gl.useProgram(pipeline.handle());
        switch (type.rows()) {
            case 1 -> gl.uniform1f(location, x);
            case 2 -> gl.uniform2f(location, x, y);
            case 3 -> gl.uniform3f(location, x, y, z);
            default -> gl.uniform4f(location, x, y, z, w);
        }
    }

    @Nullable
    Texture texture() {
        return texture;
    }
}
