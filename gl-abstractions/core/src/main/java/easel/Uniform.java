package easel;

import easel.gl.Gl;
import easel.gl.GlslType;
import org.joml.Matrix4fc;
import org.joml.Vector2fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * A uniform of one pipeline. GL sets the uniforms of the program in use, so each setter calls {@code glUseProgram} and
 * then the matching {@code glUniform*}.
 */
public final class Uniform extends ShaderValue {
    private final Pipeline pipeline;
    private final Gl gl;
    private final int program;
    private final int location;
    private @Nullable Texture texture;
    private int unit = -1;

    Uniform(Pipeline pipeline, int location) {
        this.pipeline = pipeline;
        this.gl = pipeline.gl;
        this.program = pipeline.handle();
        this.location = location;
    }

    /** Makes this sampler read a texture: {@code glUniform1i} with a unit, to which each draw binds the texture. */
    public void setTexture(Texture newTexture) {
        gl.useProgram(program);
        if (unit < 0) {
            pipeline.gpu.requireSampler(location);
            unit = pipeline.claimUnit(this);
        }
        gl.uniform1i(location, unit);
        texture = newTexture;
    }

    /** Sets an {@code int}. On a sampler, it chooses the unit by hand, and binding a texture there is left to you. */
    @Override
    public void setInt(int x) {
        gl.useProgram(program);
        gl.uniform1i(location, x);
        texture = null;
    }

    @Override
    public void setFloat(float x) {
        gl.useProgram(program);
        gl.uniform1f(location, x);
    }

    @Override
    public void setVec2(float x, float y) {
        gl.useProgram(program);
        gl.uniform2f(location, x, y);
    }

    @Override
    public void setVec3(float x, float y, float z) {
        gl.useProgram(program);
        gl.uniform3f(location, x, y, z);
    }

    @Override
    public void setVec4(float x, float y, float z, float w) {
        gl.useProgram(program);
        gl.uniform4f(location, x, y, z, w);
    }

    @Override
    public void setVec2(Vector2fc value) {
        setVec2(value.x(), value.y());
    }

    @Override
    public void setVec3(Vector3fc value) {
        setVec3(value.x(), value.y(), value.z());
    }

    @Override
    public void setVec4(Vector4fc value) {
        setVec4(value.x(), value.y(), value.z(), value.w());
    }

    @Override
    public void setMat4(Matrix4fc value) {
        gl.useProgram(program);
        gl.uniformMatrix4fv(location, value);
    }

    @Override
    public void set(GlslType type, float[] values, int length) {
        gl.useProgram(program);
        gl.uniformfv(location, type, values, length);
    }

    @Override
    public void set(GlslType type, int[] values, int length) {
        gl.useProgram(program);
        gl.uniformiv(location, type, values, length);
    }

    @Nullable
    Texture texture() {
        return texture;
    }
}
