package easel;

import easel.gl.BlockLayout;
import easel.gl.EaselException;
import easel.gl.Gl;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A program together with its render state: all that a draw needs besides vertices and a target. It remembers its
 * uniforms, textures and blocks, which can be set in any order.
 *
 * <p>Every draw makes all of its GL calls, so nothing is left over from the draw before. The calls that would change
 * nothing never reach the driver.
 */
public final class Pipeline extends GpuObject implements NamedValues {
    private final Map<String, Uniform> uniforms = new HashMap<>();
    /** The sampler on each texture unit. */
    private Uniform[] samplers = new Uniform[0];
    /** The buffer on each binding point. */
    private @Nullable UniformBuffer[] blocks = new UniformBuffer[0];

    private final ShaderProperty[] properties;
    private RenderState state;

    private Pipeline(Gpu gpu, Shader vertex, Shader fragment, RenderState state, String @Nullable [] captured) {
        super(gpu, gpu.gl().createProgram());
        this.state = state;
        try {
            String name = fragment.requirePairedWith(vertex);
            if (name != null) {
                label(name);
            }
            gl.attachShader(handle(), vertex.handle());
            gl.attachShader(handle(), fragment.handle());
            if (captured != null) {
                gl.transformFeedbackVaryings(handle(), captured, Gl.INTERLEAVED_ATTRIBS);
            }
            gl.linkProgram(handle());
            properties = gpu.register(this, vertex, fragment);
        } catch (EaselException failure) {
            close();
            throw failure;
        }
    }

    /**
     * A pipeline from two shader files: {@code glCompileShader} for each, and then {@link #link}. {@code defines} choose
     * one of the variants that the fragment shader lists.
     */
    public static Pipeline load(Gpu gpu, String vertexFile, String fragmentFile, RenderState state, String... defines) {
        gpu.assets().shaders().pair(vertexFile, fragmentFile, defines);
        try (Shader vertex = Shader.load(gpu, vertexFile, defines);
                Shader fragment = Shader.load(gpu, fragmentFile, defines)) {
            return link(gpu, vertex, fragment, state);
        }
    }

    /** A pipeline from GLSL text: {@code glCompileShader} for each stage, and then {@link #link}. */
    public static Pipeline fromSource(Gpu gpu, String vertexSource, String fragmentSource, RenderState state) {
        try (Shader vertex = Shader.vertex(gpu, vertexSource);
                Shader fragment = Shader.fragment(gpu, fragmentSource)) {
            return link(gpu, vertex, fragment, state);
        }
    }

    /**
     * A pipeline from two stages, which stay usable for others: {@code glCreateProgram}, {@code glAttachShader},
     * {@code glLinkProgram}.
     */
    public static Pipeline link(Gpu gpu, Shader vertex, Shader fragment, RenderState state) {
        return new Pipeline(gpu, vertex, fragment, state, null);
    }

    /** A pipeline for {@link #capture}, which writes these vertex outputs: {@code glTransformFeedbackVaryings}. */
    public static Pipeline capturing(Gpu gpu, Shader vertex, Shader fragment, String... outputs) {
        return new Pipeline(gpu, vertex, fragment, RenderState.FLAT, outputs);
    }

    /** Draws all of the input: {@code glDrawElements} if it has an index buffer, and otherwise {@code glDrawArrays}. */
    public void draw(VertexInput input) {
        draw(input, 0, input.count());
    }

    /** Draws all of a mesh, or of anything else that has a vertex input: {@code glDrawElements} or {@code glDrawArrays}. */
    public void draw(Geometry geometry) {
        draw(geometry.vertexInput());
    }

    /** Draws {@code count} indices or vertices, starting at {@code first}: {@code glDrawElements} or {@code glDrawArrays}. */
    public void draw(VertexInput input, int first, int count) {
        use();
        gl.bindVertexArray(input.handle());
        IndexBuffer indices = input.indexBuffer();
        if (indices == null) {
            gl.drawArrays(input.mode(), first, count);
        } else {
            gl.drawElements(input.mode(), count, indices.type(), indices.byteOffset(first));
        }
    }

    /** Draws all of the input, once for each instance: {@code glDrawElementsInstanced} or {@code glDrawArraysInstanced}. */
    public void drawInstanced(VertexInput input, int instances) {
        drawInstanced(input, 0, input.count(), instances);
    }

    /** Draws all of a mesh, once for each instance: {@code glDrawElementsInstanced} or {@code glDrawArraysInstanced}. */
    public void drawInstanced(Geometry geometry, int instances) {
        drawInstanced(geometry.vertexInput(), instances);
    }

    /**
     * Draws {@code count} indices or vertices, starting at {@code first}, once for each instance:
     * {@code glDrawElementsInstanced} or {@code glDrawArraysInstanced}.
     */
    public void drawInstanced(VertexInput input, int first, int count, int instances) {
        use();
        gl.bindVertexArray(input.handle());
        IndexBuffer indices = input.indexBuffer();
        if (indices == null) {
            gl.drawArraysInstanced(input.mode(), first, count, instances);
        } else {
            gl.drawElementsInstanced(input.mode(), count, indices.type(), indices.byteOffset(first), instances);
        }
    }

    /** Draws with no vertex input, for a shader that computes its corners from {@code gl_VertexID}: {@code glDrawArrays}. */
    public void drawVertices(Primitive primitive, int count) {
        use();
        gl.bindVertexArray(0);
        gl.drawArrays(primitive.mode(), 0, count);
    }

    /** Draws one triangle with no vertex input, for a vertex shader that makes it cover the screen: {@code glDrawArrays}. */
    public void drawFullScreen() {
        drawVertices(Primitive.TRIANGLES, 3);
    }

    /**
     * Runs the vertex stage once for each vertex and writes its captured outputs to a buffer, drawing nothing:
     * {@code glBeginTransformFeedback} and {@code glDrawArrays}, with {@code RASTERIZER_DISCARD} on.
     */
    public void capture(VertexInput input, VertexBuffer output) {
        use();
        gl.bindVertexArray(input.handle());
        // WebGL2 refuses a capture buffer that is still bound from its upload.
        gl.bindBuffer(Gl.ARRAY_BUFFER, 0);
        gl.bindBufferBase(Gl.TRANSFORM_FEEDBACK_BUFFER, 0, output.handle());
        gl.enable(Gl.RASTERIZER_DISCARD);
        try {
            gl.beginTransformFeedback(Gl.POINTS);
            try {
                gl.drawArrays(Gl.POINTS, 0, input.vertexCount());
            } finally {
                gl.endTransformFeedback();
            }
        } finally {
            gl.disable(Gl.RASTERIZER_DISCARD);
            gl.bindBufferBase(Gl.TRANSFORM_FEEDBACK_BUFFER, 0, 0);
        }
    }

    /** Makes GL ready for a draw: the program, its render state, its textures and its uniform blocks. */
    private void use() {
        gl.useProgram(handle());
        state.applyTo(gl);
        for (int unit = 0; unit < samplers.length; unit++) {
            Texture texture = samplers[unit].texture();
            if (texture != null) {
                gl.activeTexture(Gl.TEXTURE0 + unit);
                gl.bindTexture(texture.target(), texture.handle());
            }
        }
        for (int binding = 0; binding < blocks.length; binding++) {
            UniformBuffer block = blocks[binding];
            if (block != null) {
                gl.bindBufferBase(Gl.UNIFORM_BUFFER, binding, block.handle());
                block.sendChanges();
            }
        }
    }

    /**
     * A uniform, an array element or a struct member: {@code glGetUniformLocation}, once for each name. A setter such as
     * {@code setMat4(name, matrix)} is short for {@code uniform(name).setMat4(matrix)}, and {@link Uniform} shows its calls.
     */
    @Override
    public Uniform uniform(String name) {
        Uniform uniform = uniforms.get(name);
        if (uniform == null) {
            uniform = new Uniform(this, gl.getUniformLocation(handle(), name));
            uniforms.put(name, uniform);
        }
        return uniform;
    }

    /** Makes a sampler read a texture: {@code glUniform1i} with a unit, to which each draw binds the texture. */
    public void setTexture(String name, Texture texture) {
        uniform(name).setTexture(texture);
    }

    /** Where the members of a uniform block lie, for {@link UniformBuffer#create}: {@code glGetActiveUniformsiv}. */
    public BlockLayout blockLayout(String name) {
        return gl.getUniformBlockLayout(handle(), gl.getUniformBlockIndex(handle(), name));
    }

    /** Makes a uniform block read a buffer: {@code glUniformBlockBinding}. Its binding point is the block's index. */
    public void setBlock(String name, UniformBuffer buffer) {
        int index = gl.getUniformBlockIndex(handle(), name);
        gl.uniformBlockBinding(handle(), index, index);
        if (index >= blocks.length) {
            blocks = Arrays.copyOf(blocks, index + 1);
        }
        blocks[index] = buffer;
    }

    /** The state that its draws apply. */
    public RenderState state() {
        return state;
    }

    /** Changes the state that the following draws apply. It makes no GL call itself. */
    public void setState(RenderState newState) {
        state = newState;
    }

    /**
     * The uniforms that its shader files annotate, which start out with their defaults. Do not change the array.
     *
     * @hidden
     */
    public ShaderProperty[] properties() {
        return properties;
    }

    @Override
    public Pipeline label(String label) {
        super.label(label);
        return this;
    }

    /** Gives a sampler the next free texture unit. */
    int claimUnit(Uniform sampler) {
        samplers = Arrays.copyOf(samplers, samplers.length + 1);
        samplers[samplers.length - 1] = sampler;
        return samplers.length - 1;
    }

    @Override
    void delete(int handle) {
        gl.deleteProgram(handle);
    }
}
