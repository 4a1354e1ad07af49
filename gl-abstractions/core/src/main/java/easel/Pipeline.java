package easel;

import easel.gl.BlockLayout;
import easel.gl.EaselException;
import easel.gl.Flattened;
import easel.gl.Gl;
import easel.gl.state.ProgramState;
import easel.gl.state.VertexArrayState;
import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A program together with its render state: all that a draw needs besides vertices and a target. It remembers its
 * uniforms, textures and blocks, which can be set in any order.
 *
 * <p>Making one calls {@code glCreateProgram}, {@code glAttachShader} and {@code glLinkProgram}. A draw calls
 * {@code glUseProgram}, applies the {@link RenderState}, binds each texture ({@code glActiveTexture},
 * {@code glBindTexture}), each block ({@code glBindBufferBase}) and the vertex array, and ends in {@code glDrawArrays},
 * {@code glDrawElements} or their instanced forms. Calls that would change nothing never reach the driver.
 */
public final class Pipeline extends GpuObject implements NamedValues {
    private final ValueCache<Uniform> cache = new ValueCache<>(name -> new Uniform(this, name));
    /** The sampler on each texture unit. */
    private Uniform[] samplers = new Uniform[0];

    /** The buffer on each binding point. */
    private @Nullable UniformBuffer @Nullable [] blocks;

    private ShaderProperty[] properties = new ShaderProperty[0];
    private RenderState state;
    /** What the last draw left bound, and when. If GL's state has not changed since, it is all still bound. */
    private @Nullable VertexArrayState boundVertices;

    private int boundAtVersion;

    private Pipeline(Gpu gpu, Shader vertex, Shader fragment, RenderState state, IntConsumer beforeLink) {
        super(gpu, gpu.gl().createProgram());
        this.state = state;
        try {
            fragment.requirePairedWith(vertex);
            String name = fragment.pairName(vertex);
            if (name != null) {
                label(name);
            }
            gl.attachShader(handle(), vertex.handle());
            gl.attachShader(handle(), fragment.handle());
            beforeLink.accept(handle());
            gl.linkProgram(handle());
            gl.requireExplicitBindings(handle());
            if (gpu.properties != null) {
                properties = gpu.properties.declare(this, vertex, fragment);
            }
        } catch (EaselException failure) {
            close();
            throw failure;
        }
    }

    /** A pipeline from two shader files. {@code defines} choose one of the variants that the fragment shader lists. */
    public static Pipeline load(Gpu gpu, String vertexFile, String fragmentFile, RenderState state, String... defines) {
        gpu.assets().shaders().pair(vertexFile, fragmentFile, defines);
        return linkAndClose(gpu, Shader.load(gpu, vertexFile, defines), Shader.load(gpu, fragmentFile, defines), state);
    }

    /** A pipeline from GLSL text. */
    public static Pipeline fromSource(Gpu gpu, String vertexSource, String fragmentSource, RenderState state) {
        return linkAndClose(gpu, Shader.vertex(gpu, vertexSource), Shader.fragment(gpu, fragmentSource), state);
    }

    /** A pipeline from two stages, which stay usable for others. */
    public static Pipeline link(Gpu gpu, Shader vertex, Shader fragment, RenderState state) {
        return new Pipeline(gpu, vertex, fragment, state, program -> {});
    }

    /** A pipeline for {@link #capture}, which writes these vertex outputs: {@code glTransformFeedbackVaryings}. */
    public static Pipeline capturing(Gpu gpu, Shader vertex, Shader fragment, String... outputs) {
        return new Pipeline(
                gpu,
                vertex,
                fragment,
                RenderState.FLAT,
                program -> gpu.gl().transformFeedbackVaryings(program, outputs, Gl.INTERLEAVED_ATTRIBS));
    }

    @Override
    public Pipeline label(String label) {
        super.label(label);
        return this;
    }

    /** The state that its draws apply. */
    public RenderState state() {
        return state;
    }

    /** Changes the state for the draws that follow. */
    public void setState(RenderState newState) {
        state = newState;
        bindingsChanged();
    }

    /** A uniform, an array element or a struct member: {@code glGetUniformLocation}, once for each name. */
    @Override
    public Uniform uniform(String name) {
        return cache.get(name);
    }

    /** The uniforms that its shader files annotate, which start out with their defaults. Do not change the array. */
    public ShaderProperty[] properties() {
        return properties;
    }

    /** Makes a sampler read a texture. The pipeline picks the unit. */
    public void setTexture(String name, Texture texture) {
        uniform(name).setTexture(texture);
    }

    /** Where the members of one of its uniform blocks lie, for {@link UniformBuffer#create}. */
    public BlockLayout blockLayout(String name) {
        return gl.getUniformBlockLayout(handle(), gl.getUniformBlockIndex(handle(), name));
    }

    /** Makes a uniform block read a buffer: {@code glUniformBlockBinding}. The pipeline picks the binding point. */
    public void setBlock(String name, UniformBuffer buffer) {
        int index = gl.getUniformBlockIndex(handle(), name);
        gl.uniformBlockBinding(handle(), index, index);
        if (blocks == null || index >= blocks.length) {
            blocks = blocks == null ? new UniformBuffer[index + 1] : Arrays.copyOf(blocks, index + 1);
        }
        if (blocks[index] != buffer) {
            blocks[index] = buffer;
            bindingsChanged();
        }
    }

    /** Draws all of the input: every index if it has an index buffer, and otherwise every vertex. */
    @Flattened(intoLoops = true)
    public void draw(VertexInput input) {
        draw(input, 0, input.count());
    }

    /** Draws {@code count} indices or vertices, starting at {@code first}. */
    @Flattened(intoLoops = true)
    public void draw(VertexInput input, int first, int count) {
        prepare((VertexArrayState) input.mirrored);
        IndexBuffer indices = input.indexBuffer();
        if (indices == null) {
            gl.drawArrays(input.mode(), first, count);
        } else {
            indices.draw(gl, input.mode(), first, count);
        }
    }

    /** Draws all of the input, once for each instance. */
    public void drawInstanced(VertexInput input, int instances) {
        drawInstanced(input, 0, input.count(), instances);
    }

    /** Draws {@code count} indices or vertices, starting at {@code first}, once for each instance. */
    public void drawInstanced(VertexInput input, int first, int count, int instances) {
        prepare((VertexArrayState) input.mirrored);
        IndexBuffer indices = input.indexBuffer();
        if (indices == null) {
            gl.drawArraysInstanced(input.mode(), first, count, instances);
        } else {
            indices.drawInstanced(gl, input.mode(), first, count, instances);
        }
    }

    /** Draws with no vertex input, for a shader that works its corners out from {@code gl_VertexID}. */
    @Flattened
    public void drawVertices(Primitive primitive, int count) {
        prepare(gl.mirror().defaultVertexArray);
        gl.drawArrays(primitive.mode(), 0, count);
    }

    /**
     * Runs the vertex stage once for each vertex and writes its captured outputs to a buffer, drawing nothing:
     * {@code glBeginTransformFeedback}, with {@code RASTERIZER_DISCARD} on.
     */
    public void capture(VertexInput input, VertexBuffer output) {
        prepare((VertexArrayState) input.mirrored);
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

    /** The next draw must bind everything, even if nothing else has used GL meanwhile. */
    void bindingsChanged() {
        boundVertices = null;
    }

    private void prepare(VertexArrayState vertices) {
        if (vertices != boundVertices || gl.stateVersion() != boundAtVersion) {
            bind(vertices);
        } else if (blocks != null) {
            sendChanges(blocks);
        }
    }

    @Flattened
    private void bind(VertexArrayState vertices) {
        gl.useProgram((ProgramState) mirrored);
        gpu.apply(state);
        for (Uniform sampler : samplers) {
            sampler.bindTexture();
        }
        for (int binding = 0; blocks != null && binding < blocks.length; binding++) {
            UniformBuffer block = blocks[binding];
            if (block != null) {
                block.bind(binding);
            }
        }
        gl.bindVertexArray(vertices);
        boundVertices = gl.dropsRedundantCalls() ? vertices : null;
        boundAtVersion = gl.stateVersion();
    }

    @Flattened
    private void sendChanges(@Nullable UniformBuffer[] bound) {
        for (UniformBuffer block : bound) {
            if (block != null) {
                block.sendChanges();
            }
        }
        boundAtVersion = gl.stateVersion();
    }

    private static Pipeline linkAndClose(Gpu gpu, Shader vertex, Shader fragment, RenderState state) {
        try {
            return link(gpu, vertex, fragment, state);
        } finally {
            vertex.close();
            fragment.close();
        }
    }
}
