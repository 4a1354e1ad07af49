package easel;

import easel.gl.Flattened;
import easel.gl.GlslType;
import easel.gl.Seldom;
import easel.gl.checked.CheckedGl;
import easel.gl.state.UniformLocation;
import org.joml.Matrix4fc;
import org.joml.Vector2fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** A uniform of one pipeline. Each setter calls {@code glUseProgram}, then the matching {@code glUniform*}. */
public final class Uniform extends ShaderValue {
    private final Pipeline pipeline;
    private final CheckedGl gl;
    private final UniformLocation location;
    private @Nullable Texture texture;
    private int unit = -1;
    private int unitSentAt = -1;

    Uniform(Pipeline pipeline, String name) {
        this.pipeline = pipeline;
        this.gl = pipeline.gl;
        this.location = gl.locate(pipeline.handle(), name);
    }

    /** Makes this sampler read a texture: {@code glUniform1i} with a unit, to which each draw binds the texture. */
    @Flattened(intoLoops = true)
    public void setTexture(Texture newTexture) {
        if (unitSentAt != gl.samplerVersion()) {
            sendUnit();
        }

        if (texture != newTexture) {
            texture = newTexture;
            pipeline.bindingsChanged();
        }
    }

    /** Sets an {@code int}. On a sampler, it chooses the unit by hand, and binding a texture there is left to you. */
    @Override
    public void setInt(int x) {
        gl.useProgram(pipeline.handle());
        gl.uniform1i(location.handle, x);
        texture = null;
    }

    @Override
    public void set(GlslType type, float[] values, int length) {
        gl.setUniform(location, type, values, length);
    }

    @Override
    public void set(GlslType type, int[] values, int length) {
        gl.useProgram(pipeline.handle());
        gl.uniformiv(location.handle, type, values, length);
    }

    @Override
    @Flattened(intoLoops = true)
    public void setMat4(Matrix4fc value) {
        gl.setUniform(location, value);
    }

    @Override
    @Flattened(intoLoops = true)
    public void setFloat(float x) {
        gl.setUniform(location, x);
    }

    @Override
    @Flattened(intoLoops = true)
    public void setVec2(float x, float y) {
        gl.setUniform(location, x, y);
    }

    @Override
    @Flattened(intoLoops = true)
    public void setVec3(float x, float y, float z) {
        gl.setUniform(location, x, y, z);
    }

    @Override
    @Flattened(intoLoops = true)
    public void setVec4(float x, float y, float z, float w) {
        gl.setUniform(location, x, y, z, w);
    }

    @Override
    @Flattened(intoLoops = true)
    public void setVec2(Vector2fc value) {
        gl.setUniform(location, value.x(), value.y());
    }

    @Override
    @Flattened(intoLoops = true)
    public void setVec3(Vector3fc value) {
        gl.setUniform(location, value.x(), value.y(), value.z());
    }

    @Override
    @Flattened(intoLoops = true)
    public void setVec4(Vector4fc value) {
        gl.setUniform(location, value.x(), value.y(), value.z(), value.w());
    }

    @Nullable
    Texture texture() {
        return texture;
    }

    void bindTexture() {
        if (texture != null) {
            texture.bind(unit);
        }
    }

    @Seldom
    private void sendUnit() {
        if (unit < 0 || !location.holds(unit)) {
            gl.useProgram(pipeline.handle());
            gl.requireSampler(location.handle);
            unit = unit < 0 ? pipeline.claimUnit(this) : unit;
            gl.uniform1i(location.handle, unit);
        }
        unitSentAt = gl.samplerVersion();
    }
}
