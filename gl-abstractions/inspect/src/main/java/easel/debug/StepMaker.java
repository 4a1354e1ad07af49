package easel.debug;

import easel.gl.Gl;
import easel.gl.Variable;
import easel.gl.checked.GlTools;
import easel.gl.state.Attachment;
import easel.gl.state.AttributeState;
import easel.gl.state.BlockState;
import easel.gl.state.BufferBinding;
import easel.gl.state.FramebufferState;
import easel.gl.state.LinkedProgram;
import easel.gl.state.Mirror;
import easel.gl.state.RasterState;
import easel.gl.state.SamplerState;
import easel.gl.state.SamplingState;
import easel.gl.state.TextureState;
import easel.gl.state.UniformState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes the snapshot for each {@link Step}. What has not changed is shared, so that a long frame stays small. */
final class StepMaker {
    private final Mirror mirror;
    private final GlTools tools;
    private final List<String> groups = new ArrayList<>();
    private final Map<Object, Object> shared = new HashMap<>();
    private final Map<UniformState, Step.UniformValue> values = new HashMap<>();

    /** Copies of parts that have no equality of their own. They stand until a call changes such a part. */
    private final Map<LinkedProgram, Map<Object, Step.Layout>> layouts = new HashMap<>();

    private final Map<SamplingState, SamplingState> samplings = new HashMap<>();
    private RasterState raster;
    private int rasterVersion;
    private Step.Pass pass = new Step.Pass(-1, "");
    private @Nullable FramebufferState passFramebuffer;
    private int roomAtBegin;
    private int roomAfterLastDraw;

    StepMaker(GlTools tools) {
        this.mirror = tools.mirror();
        this.tools = tools;
        raster = StateCopies.of(mirror.raster);
        rasterVersion = tools.targetVersion();
    }

    void pushGroup(String name) {
        groups.add(name);
        passFramebuffer = null;
    }

    void popGroup() {
        if (!groups.isEmpty()) {
            groups.remove(groups.size() - 1);
        }
        passFramebuffer = null;
    }

    void captureBegan() {
        roomAtBegin = mirror.captureRoom;
        roomAfterLastDraw = roomAtBegin;
    }

    void layoutChanged() {
        layouts.clear();
    }

    void samplingChanged() {
        samplings.clear();
    }

    Step make(Step.Kind kind, Call call, int index, int callIndex) {
        FramebufferState framebuffer = mirror.drawFramebuffer;
        // A blit that resolves a pass belongs to that pass.
        if (passFramebuffer == null || (passFramebuffer != framebuffer && passFramebuffer != blitSource(kind))) {
            boolean opensGroup = passFramebuffer == null && !groups.isEmpty();
            pass = new Step.Pass(pass.index() + 1, opensGroup ? String.join(" / ", groups) : framebuffer.name());
            passFramebuffer = framebuffer;
        }
        if (rasterVersion != tools.targetVersion()) {
            rasterVersion = tools.targetVersion();
            raster = StateCopies.of(mirror.raster);
        }
        String line = tools.host().sceneLine();
        return new Step(
                index,
                kind,
                call,
                callIndex,
                line == null ? null : share(line),
                pass,
                target(framebuffer),
                kind == Step.Kind.BLIT ? target(mirror.readFramebuffer) : null,
                raster,
                kind == Step.Kind.DRAW ? draw(call) : null);
    }

    private @Nullable FramebufferState blitSource(Step.Kind kind) {
        return kind == Step.Kind.BLIT ? mirror.readFramebuffer : null;
    }

    private Step.Target target(FramebufferState framebuffer) {
        List<@Nullable ImageRef> images = new ArrayList<>();
        for (Attachment attachment : framebuffer.attachments) {
            images.add(ImageRef.of(attachment));
        }
        return share(new Step.Target(
                framebuffer,
                images,
                framebuffer.drawBuffers,
                framebuffer.readBuffer,
                framebuffer.width,
                framebuffer.height));
    }

    private Step.Draw draw(Call call) {
        LinkedProgram program = Objects.requireNonNull(Objects.requireNonNull(mirror.program).linked);
        boolean indexed = call.name().startsWith("drawElements");
        boolean capturing = mirror.captureMode != Mirror.NOT_CAPTURING;
        int capturedBefore = capturing ? roomAtBegin - roomAfterLastDraw : -1;
        roomAfterLastDraw = mirror.captureRoom;
        List<Step.Range> captureBuffers = new ArrayList<>();
        for (int i = 0; capturing && i < program.captureStrides.length; i++) {
            captureBuffers.add(range(mirror.captureBindings[i]));
        }
        return new Step.Draw(
                call.intArgument(0),
                call.intArgument(indexed ? 3 : 1),
                call.intArgument(indexed ? 1 : 2),
                call.name().endsWith("Instanced") ? call.intArgument(indexed ? 4 : 3) : 1,
                indexed ? call.intArgument(2) : Gl.NONE,
                program,
                uniforms(program),
                blocks(program),
                textures(program),
                layouts.computeIfAbsent(program, unused -> new HashMap<>())
                        .computeIfAbsent(mirror.vertexArray, unused -> layout(program)),
                capturedBefore,
                share(captureBuffers));
    }

    private List<Step.UniformValue> uniforms(LinkedProgram program) {
        List<Step.UniformValue> uniforms = new ArrayList<>(program.uniforms.size());
        for (UniformState uniform : program.uniforms) {
            Step.UniformValue value = values.get(uniform);
            if (value == null
                    || !Arrays.equals(value.floats(), uniform.floats)
                    || !Arrays.equals(value.ints(), uniform.ints)) {
                value = new Step.UniformValue(uniform, uniform.floats.clone(), uniform.ints.clone());
                values.put(uniform, value);
            }
            uniforms.add(value);
        }
        return uniforms;
    }

    private List<Step.BlockUse> blocks(LinkedProgram program) {
        List<Step.BlockUse> blocks = new ArrayList<>();
        for (BlockState block : program.blocks) {
            if (block.active) {
                blocks.add(new Step.BlockUse(block, block.binding, range(mirror.blockBindings[block.binding])));
            }
        }
        return share(blocks);
    }

    private List<Step.TextureUse> textures(LinkedProgram program) {
        List<Step.TextureUse> uses = new ArrayList<>();
        for (UniformState sampler : program.samplers) {
            for (int i = 0; i < sampler.activeElements; i++) {
                int unit = sampler.ints[i];
                TextureState texture = mirror.textures[Mirror.textureSlot(unit, sampler.type.textureTarget())];
                ImageRef image = texture == null ? null : ImageRef.of(texture, texture.firstLevel(), 0, 0);
                if (texture != null && image != null) {
                    SamplerState override = mirror.samplers[unit];
                    SamplingState sampling = samplings.computeIfAbsent(
                            override == null ? texture.sampling : override.sampling, StateCopies::of);
                    int levels = sampling.usesMipmaps() ? texture.lastLevel() - texture.firstLevel() + 1 : 1;
                    String name = sampler.arrayLength > 0 ? sampler.name + "[" + i + "]" : sampler.name;
                    uses.add(new Step.TextureUse(name, unit, texture, image, levels, sampling));
                }
            }
        }
        return share(uses);
    }

    private Step.Layout layout(LinkedProgram program) {
        List<Step.Input> inputs = new ArrayList<>();
        for (Variable input : program.inputs) {
            for (int column = 0; column < input.type().columns(); column++) {
                int location = input.location() + column;
                AttributeState attribute = StateCopies.of(mirror.vertexArray.attributes[location]);
                inputs.add(new Step.Input(
                        location, input, attribute, attribute.buffer == null ? 0 : attribute.buffer.size));
            }
        }
        return new Step.Layout(mirror.vertexArray, inputs, mirror.vertexArray.indexBuffer);
    }

    private static Step.Range range(BufferBinding binding) {
        return new Step.Range(Objects.requireNonNull(binding.buffer), binding.offset, binding.reach());
    }

    @SuppressWarnings("unchecked")
    private <T> T share(T value) {
        return (T) shared.computeIfAbsent(value, unused -> value);
    }
}
