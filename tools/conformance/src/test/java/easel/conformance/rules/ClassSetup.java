package easel.conformance.rules;

import easel.Attribute;
import easel.Clear;
import easel.ColorFormat;
import easel.Framebuffer;
import easel.FramebufferDescription;
import easel.Gpu;
import easel.GpuObject;
import easel.IndexBuffer;
import easel.OcclusionQuery;
import easel.Pipeline;
import easel.Region;
import easel.RenderState;
import easel.Sampling;
import easel.Shader;
import easel.Texture;
import easel.UniformBuffer;
import easel.VertexBuffer;
import easel.VertexInput;
import easel.gl.BlockLayout;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.GlslType;
import easel.gl.Scalar;
import easel.gl.Variable;
import easel.gl.state.LinkedProgram;
import easel.gl.state.UniformState;
import easel.rules.Kit;
import java.util.List;

/** Prepares a valid draw with the classes, and keeps what it made for {@link ClassCalls}. */
final class ClassSetup {
    final Pool<Texture> textures;
    final Pool<VertexBuffer> vertices;
    final Pool<IndexBuffer> indices;
    final Pool<UniformBuffer> blocks;
    final Pool<VertexInput> inputs;
    final Pool<Framebuffer> framebuffers;
    final Pool<OcclusionQuery> queries;
    VertexInput input;

    private final Stock stock;
    private final Picks picks;
    private final Gpu gpu;
    private final Pool<Pipeline> pipelines;
    private Pipeline pipeline;

    /** Starts with one of each, so that there is always something to pick. */
    ClassSetup(Stock stock) {
        this.stock = stock;
        this.picks = stock.picks;
        this.gpu = stock.gpu;
        textures = pool(Texture.create2D(gpu, Format.RGBA8, 4, 4, Sampling.NEAREST));
        vertices = pool(VertexBuffer.of(gpu, Kit.CORNERS));
        indices = pool(IndexBuffer.of(gpu, 0, 1, 2));
        blocks = pool(UniformBuffer.create(gpu, new BlockLayout("Empty", 16, List.of())));
        input = VertexInput.create(gpu);
        inputs = pool(input);
        framebuffers =
                pool(Framebuffer.describe("first").color(ColorFormat.RGBA8).build(gpu));
        queries = pool(OcclusionQuery.create(gpu));
        pipeline = newPipeline();
        pipelines = pool(pipeline);
    }

    /** Usually the one that was prepared last. */
    Pipeline pipeline() {
        return picks.chance(90) ? pipeline : pipelines.pick();
    }

    void prepare() {
        pipeline = pipelines.pick();
        if (stock.linked(pipeline.handle()) == null || picks.chance(5)) {
            pipeline = pipelines.add(newPipeline());
        }
        LinkedProgram program = stock.linked(pipeline.handle());
        input = inputs.add(stock.share(Gl.VERTEX_ARRAY, VertexInput.create(gpu)));
        input.perVertex(keep(VertexBuffer.of(gpu, picks.corners(RawSetup.VERTICES))), Attribute.floats(15, 1));
        for (Variable variable : program.inputs) {
            feed(variable);
        }
        if (picks.flip()) {
            input.indices(indices.add(stock.share(Gl.BUFFER, IndexBuffer.of(gpu, picks.ints(9, RawSetup.VERTICES)))));
        }
        for (UniformState uniform : RawSetup.usedUniforms(program)) {
            if (uniform.type.isSampler()) {
                pipeline.setTexture(uniform.name, keep(textureFor(uniform.type)));
            } else if (uniform.floats.length > 0) {
                pipeline.set(uniform.name, uniform.type, picks.floats(uniform.floats.length));
            } else {
                pipeline.set(
                        uniform.name,
                        uniform.type.rows() == 1 ? GlslType.INT : uniform.type,
                        picks.ints(uniform.ints.length, 2));
            }
        }
        for (String name : RawSetup.blockNames(program)) {
            pipeline.setBlock(
                    name, blocks.add(stock.share(Gl.BUFFER, UniformBuffer.create(gpu, pipeline.blockLayout(name)))));
        }
        pipeline.setState(RenderState.FLAT);
        targetFor(program.outputs).begin(picks.flip() ? Clear.KEEP : Clear.color(0, 0, picks.fraction()));
    }

    Texture keep(Texture texture) {
        return textures.add(stock.share(Gl.TEXTURE, texture));
    }

    VertexBuffer keep(VertexBuffer buffer) {
        return vertices.add(stock.share(Gl.BUFFER, buffer));
    }

    Framebuffer keep(Framebuffer framebuffer) {
        return framebuffers.add(stock.share(Gl.FRAMEBUFFER, framebuffer));
    }

    private <T extends GpuObject> Pool<T> pool(T first) {
        Pool<T> pool = new Pool<>(picks, 5, GpuObject::close);
        pool.add(first);
        return pool;
    }

    private Pipeline newPipeline() {
        Shader vertex = Shader.vertex(gpu, stock.vertexSource());
        Shader fragment = Shader.fragment(gpu, stock.fragmentSource());
        return stock.share(
                Gl.PROGRAM,
                picks.flip()
                        ? Pipeline.link(gpu, vertex, fragment, RenderState.FLAT)
                        : Pipeline.capturing(gpu, vertex, fragment, "shade"));
    }

    private void feed(Variable variable) {
        GlslType type = variable.type();
        int length = RawSetup.VERTICES * type.components();
        if (type.scalar() == Scalar.FLOAT) {
            Attribute attribute = new Attribute(
                    variable.location(), type.rows(), type.columns(), Gl.FLOAT, Attribute.Reading.FLOAT, -1);
            input.add(keep(VertexBuffer.of(gpu, picks.corners(length))), 0, type.columns() - 1, attribute);
        } else {
            Attribute attribute = Attribute.integers(
                    variable.location(), type.rows(), type.scalar() == Scalar.INT ? Gl.INT : Gl.UNSIGNED_INT);
            input.perVertex(keep(VertexBuffer.of(gpu, picks.ints(length, 9))), attribute);
        }
    }

    private Texture textureFor(GlslType sampler) {
        if (sampler.isShadowSampler()) {
            return Texture.create2D(gpu, picks.depthFormat(), Kit.SIZE, Kit.SIZE, Sampling.SHADOW);
        }
        Format format = sampler.scalar() == Scalar.FLOAT ? Format.RGBA8 : Format.RGBA8UI;
        Texture texture = switch (sampler.textureTarget()) {
            case Gl.TEXTURE_2D -> Texture.create2D(gpu, format, 4, 4, Sampling.NEAREST);
            case Gl.TEXTURE_CUBE_MAP -> Texture.createCube(gpu, format, 4, Sampling.TRILINEAR);
            case Gl.TEXTURE_3D -> Texture.create3D(gpu, format, 4, 4, 2, Sampling.LINEAR);
            default -> Texture.createArray(gpu, format, 4, 4, 2, Sampling.TRILINEAR);
        };
        return texture.update(Region.of(0, 0, 4, 4), (byte[]) picks.array(Gl.BYTE, 64, 256));
    }

    private Framebuffer targetFor(Variable[] outputs) {
        if (outputs[0] != null && outputs[0].type().scalar() == Scalar.FLOAT && picks.flip()) {
            return gpu.backbuffer();
        }
        FramebufferDescription description = Framebuffer.describe("pass").depthStencil();
        boolean allFloats = true;
        for (int i = 0; i < outputs.length && outputs[i] != null; i++) {
            Scalar scalar = outputs[i].type().scalar();
            allFloats &= scalar == Scalar.FLOAT;
            description.color(
                    scalar == Scalar.INT
                            ? ColorFormat.RGBA32I
                            : scalar == Scalar.UINT
                                    ? ColorFormat.RGBA8UI
                                    : picks.flip() ? ColorFormat.RGBA8 : ColorFormat.RGBA16F);
        }
        return keep(description.samples(allFloats && picks.chance(30) ? 4 : 0).build(gpu));
    }
}
