package easel.conformance.rules;

import easel.Attribute;
import easel.Blend;
import easel.Clear;
import easel.ColorFormat;
import easel.Compare;
import easel.Cull;
import easel.Filter;
import easel.Framebuffer;
import easel.FramebufferDescription;
import easel.Gpu;
import easel.GpuObject;
import easel.IndexBuffer;
import easel.OcclusionQuery;
import easel.Pipeline;
import easel.Primitive;
import easel.Region;
import easel.RenderState;
import easel.Sampling;
import easel.Stencil;
import easel.Texture;
import easel.VertexBuffer;
import easel.VertexInput;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.GlslType;
import easel.rules.Kit;
import java.util.List;

/** Random calls on the objects that {@link ClassSetup} makes. */
final class ClassCalls {
    private final Stock stock;
    private final Picks picks;
    private final Gpu gpu;
    private final ClassSetup made;

    ClassCalls(Stock stock, ClassSetup made) {
        this.stock = stock;
        this.picks = stock.picks;
        this.gpu = stock.gpu;
        this.made = made;
    }

    /** Adds the calls, each under its name. */
    void addTo(Moves moves) {
        pipelines(moves);
        vertices(moves);
        textures(moves);
        framebuffers(moves);
    }

    private void pipelines(Moves moves) {
        moves.add("setState", () -> made.pipeline().setState(state()));
        moves.add(
                "set floats",
                () -> made.pipeline()
                        .set(
                                uniform(),
                                picks.any(new GlslType[] {GlslType.FLOAT, GlslType.VEC4, GlslType.MAT4}),
                                picks.floats(picks.oneOf(0, 1, 3, 4, 16))));
        moves.add("setInt", () -> made.pipeline().setInt(uniform(), picks.count(3)));
        moves.add(
                "setTexture",
                () -> made.pipeline().setTexture(picks.flip() ? "first" : uniform(), made.textures.pick()));
        moves.add("setBlock", () -> made.pipeline().setBlock(picks.flip() ? "Light" : "Camera", made.blocks.pick()));
        moves.add(
                "capture",
                () -> made.pipeline()
                        .capture(
                                made.inputs.pick(),
                                picks.flip()
                                        ? made.vertices.pick()
                                        : made.keep(VertexBuffer.ofFloats(gpu, picks.number(48)))));
        moves.add(
                "set a member",
                () -> made.blocks
                        .pick()
                        .set(
                                picks.any(new String[] {"sun", "power", "eye", "turn", "sun[1]"}),
                                picks.any(new GlslType[] {GlslType.FLOAT, GlslType.VEC3, GlslType.VEC4, GlslType.MAT3}),
                                picks.floats(picks.oneOf(1, 3, 4, 9))));
        moves.add("bind a block", () -> made.blocks.pick().bind(picks.count(3)));
        moves.add("query", () -> {
            // A used query begins again only once its result is there, which drivers differ in.
            if (picks.flip()) {
                made.queries.add(OcclusionQuery.create(gpu)).begin();
            } else {
                made.queries.pick().end();
            }
        });
    }

    private void vertices(Moves moves) {
        moves.add("upload vertices", () -> made.vertices.pick().upload(picks.corners(picks.oneOf(0, 7, 24, 48))));
        moves.add(
                "update vertices",
                () -> made.vertices.pick().update(picks.count(40), picks.corners(8), picks.count(9)));
        moves.add("read vertices", () -> stock.saw(made.vertices.pick().readBytes()));
        moves.add(
                "upload indices",
                () -> made.indices.pick().upload(picks.ints(picks.below(13), picks.oneOf(4, 12, 13))));
        moves.add(
                "update indices",
                () -> made.indices.pick().update(picks.count(12), picks.count(12), IndexBuffer.RESTART));
        moves.add("read indices", () -> stock.saw(made.indices.pick().readIndices()));
        moves.add("indices", () -> made.inputs.pick().indices(made.indices.pick()));
        moves.add("primitive", () -> made.inputs.pick().primitive(picks.any(Primitive.values())));
        moves.add(
                "add attributes",
                () -> made.inputs
                        .pick()
                        .add(
                                made.vertices.pick(),
                                picks.number(0, 0, 16),
                                picks.count(2),
                                new Attribute(
                                        picks.count(8),
                                        picks.number(1, 2, 4),
                                        picks.number(1, 1, 2),
                                        picks.constant(Gl.FLOAT, Gl.BYTE + picks.below(6)),
                                        picks.any(Attribute.Reading.values()),
                                        picks.number(-1, 0, 4))));
    }

    private void textures(Moves moves) {
        moves.add("create a texture", () -> {
            Format format = picks.any(Format.values());
            int size = picks.number(1, 5, Kit.SIZE);
            made.keep(
                    switch (picks.below(4)) {
                        case 0 -> Texture.create2D(gpu, format, size, picks.near(size), sampling());
                        case 1 -> Texture.createCube(gpu, format, size, sampling());
                        case 2 -> Texture.createArray(gpu, format, size, 4, picks.number(2), sampling());
                        default -> Texture.create3D(gpu, format, size, 4, picks.number(2), sampling());
                    });
        });
        moves.add("sampling", () -> made.textures.pick().sampling(sampling()));
        moves.add("levelRange", () -> made.textures.pick().levelRange(picks.count(3), picks.count(4)));
        moves.add("generateMipmaps", () -> made.textures.pick().generateMipmaps());
        moves.add("bind a texture", () -> made.textures.pick().bind(picks.count(4)));
        moves.add("update texels", () -> {
            Region region = new Region(
                    picks.count(2),
                    picks.count(3),
                    picks.count(3),
                    picks.count(2),
                    picks.number(1),
                    picks.number(2),
                    picks.number(1));
            if (picks.flip()) {
                made.textures.pick().update(region, picks.floats(picks.oneOf(2, 4, 8)));
            } else {
                made.textures.pick().update(region, (byte[]) picks.array(Gl.BYTE, picks.oneOf(2, 6, 8, 8), 256));
            }
        });
    }

    private void framebuffers(Moves moves) {
        moves.add("build", () -> made.keep(description().build(gpu)));
        moves.add(
                "begin",
                () -> framebuffer().begin(picks.any(new Clear[] {
                    Clear.KEEP, Clear.DEPTH, Clear.color(picks.value(), 0.5f, 0)
                })));
        moves.add("resolve", () -> framebuffer().resolve());
        moves.add("blitColor", () -> framebuffer().blitColor(framebuffer(), picks.any(Filter.values())));
        moves.add("blitDepth", () -> framebuffer().blitDepth(framebuffer()));
        moves.add("read a framebuffer", () -> {
            Framebuffer source = framebuffer();
            int attachment = picks.number(0, 0, 1);
            stock.saw(
                    picks.flip()
                            ? source.readBytes(attachment)
                            : picks.flip() ? source.readFloats(attachment) : source.readInts(attachment));
        });
        moves.add(
                "take an attachment",
                () -> made.keep(
                        picks.flip()
                                ? framebuffer().depthTexture()
                                : framebuffer().colorTexture(picks.count(2))));
        moves.add("multisample", () -> gpu.multisample(picks.number(0, 0, 0, 2, 4)));
        moves.add("close", () -> {
            List<Pool<? extends GpuObject>> pools =
                    List.of(made.textures, made.vertices, made.indices, made.blocks, made.inputs, made.framebuffers);
            pools.get(picks.below(pools.size())).pick().close();
        });
    }

    void draw() {
        Pipeline pipeline = made.pipeline();
        VertexInput input = picks.chance(80) ? made.input : made.inputs.pick();
        switch (picks.below(6)) {
            case 0 -> pipeline.draw(input, picks.count(6), picks.count(9));
            case 1 -> pipeline.drawInstanced(input, Math.min(256, picks.count(14)));
            case 2 -> pipeline.drawVertices(picks.any(Primitive.values()), picks.count(7));
            default -> pipeline.draw(input);
        }
    }

    private String uniform() {
        return picks.any(Stock.UNIFORMS);
    }

    private Framebuffer framebuffer() {
        return picks.chance(30) ? gpu.backbuffer() : made.framebuffers.pick();
    }

    private RenderState state() {
        RenderState state =
                picks.any(new RenderState[] {RenderState.FLAT, RenderState.OPAQUE, RenderState.TRANSPARENT});
        return switch (picks.below(6)) {
            case 0 -> state.withStencil(Stencil.write(picks.count(3)));
            case 1 -> state.withStencil(Stencil.where(picks.any(Compare.values()), picks.count(3)));
            case 2 ->
                state.withBlend(Blend.of(
                        picks.constant(Gl.ONE, Gl.CONSTANT_ALPHA), picks.constant(Gl.DST_COLOR, Gl.CONSTANT_COLOR)));
            case 3 -> state.withColorWrite(picks.flip(), picks.flip(), false, false);
            case 4 -> state.withPolygonOffset(picks.value(), picks.value()).withAlphaToCoverage(picks.flip());
            default -> state.withCull(picks.any(Cull.values())).withClockwiseFront(picks.flip());
        };
    }

    private Sampling sampling() {
        Sampling[] presets = {
            Sampling.NEAREST,
            Sampling.NEAREST.withMipmaps(Filter.NEAREST),
            Sampling.LINEAR,
            Sampling.TRILINEAR,
            Sampling.SHADOW
        };
        return picks.any(presets).withAnisotropy(picks.number(1, 1, 4));
    }

    private FramebufferDescription description() {
        FramebufferDescription description = Framebuffer.describe("random").samples(picks.number(0, 0, 0, 2, 4));
        if (picks.chance(30)) {
            description.size(picks.number(Kit.SIZE, 5), picks.number(Kit.SIZE, 4));
        } else if (picks.chance(30)) {
            description.windowScale(picks.value());
        }
        for (int i = picks.oneOf(0, 1, 1, 1, 2, 5); i > 0; i--) {
            switch (picks.below(4)) {
                case 0 -> description.color(made.textures.pick(), picks.count(2), picks.number(0, 0, 1));
                case 1 -> description.colorRenderbuffer(picks.any(ColorFormat.values()));
                default -> description.color(picks.any(ColorFormat.values()));
            }
        }
        Format format = picks.chance(90) ? picks.depthFormat() : Format.RGBA8;
        return switch (picks.below(5)) {
            case 0 -> description.depthRenderbuffer(format);
            case 1 -> description.depthTexture(format, sampling());
            case 2 -> description.depth(made.textures.pick(), picks.count(2), picks.number(0, 0, 1));
            default -> description;
        };
    }
}
