package easel.debug.pixel;

import easel.debug.Step;
import easel.gl.GlslType;
import easel.gl.Scalar;
import easel.shaders.run.Bits;
import easel.shaders.run.Resources;
import easel.shaders.run.TextureRead;
import easel.shaders.run.Value;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The uniforms, blocks and textures of one recorded draw, as the interpreter asks for them. */
final class DrawResources implements Resources {
    private final Step step;
    private final Step.Draw draw;
    private final Contents contents;
    private final GpuFunctions gpu;
    private final Map<String, Step.UniformValue> uniforms = new HashMap<>();
    private final Map<String, byte[]> blocks = new HashMap<>();

    DrawResources(Step step, Contents contents, GpuFunctions gpu) {
        this.step = step;
        this.contents = contents;
        this.gpu = gpu;
        draw = Objects.requireNonNull(step.draw());
        draw.uniforms().forEach(value -> uniforms.put(value.uniform().name, value));
    }

    @Override
    public double[] uniform(String name, GlslType type, int element) {
        float near = step.raster().depthNear;
        float far = step.raster().depthFar;
        if (name.startsWith("gl_DepthRange.")) {
            return new double[] {name.endsWith("near") ? near : name.endsWith("far") ? far : far - near};
        }
        double[] numbers = new double[type.components()];
        Step.UniformValue value = uniforms.get(name);
        for (int i = 0; value != null && i < numbers.length; i++) {
            int at = element * numbers.length + i;
            if (at < value.floats().length) {
                numbers[i] = value.floats()[at];
            } else if (at < value.ints().length) {
                int word = type.scalar() == Scalar.BOOL && value.ints()[at] != 0 ? 1 : value.ints()[at];
                numbers[i] = Bits.toNumber(word, type.isSampler() ? Scalar.INT : type.scalar());
            }
        }
        return numbers;
    }

    @Override
    public byte[] block(String name) {
        return blocks.computeIfAbsent(name, unused -> {
            for (Step.BlockUse use : draw.blocks()) {
                if (use.block().name.equals(name)) {
                    Step.Range range = use.range();
                    int size = Math.min(range.size(), use.block().size);
                    return contents.bytes(new Step.Range(range.buffer(), range.offset(), size), step);
                }
            }
            return new byte[0];
        });
    }

    @Override
    public double[][] sample(String function, Value[][] lanes, GlslType result) {
        Step.TextureUse use = texture(lanes[0][0]);
        double[][] results = new double[lanes.length][result.components()];
        if (use == null) {
            return results;
        } else if (function.equals("textureSize")) {
            Arrays.setAll(
                    results, lane -> Arrays.copyOf(Texels.size(use, (int) lanes[lane][1].get(0)), result.components()));
            return results;
        }
        GpuFunctions.Argument[] arguments = new GpuFunctions.Argument[lanes[0].length - 1];
        Arrays.setAll(arguments, i -> GpuFunctions.Argument.of(lanes, i + 1, i + 1 == Texels.offsetArgument(function)));
        GlslType sampler = Objects.requireNonNull(lanes[0][0].type().basic());
        return gpu.sample(function, sampler, use, contents.texture(use.texture(), step), arguments, result);
    }

    @Override
    public TextureRead locate(String function, String sampler, Value[][] lanes, int lane) {
        Step.TextureUse use = texture(lanes[0][0]);
        return use == null
                ? new TextureRead(sampler, -1, lanes[lane][1].numbers(), Double.NaN, 0, 0, 0, 0, 0, false)
                : new Texels(use, function, lanes).locate(sampler, lane);
    }

    @Override
    public double[][] ask(String function, Value[][] lanes, GlslType result) {
        GpuFunctions.Argument[] arguments = new GpuFunctions.Argument[lanes[0].length];
        Arrays.setAll(arguments, i -> GpuFunctions.Argument.of(lanes, i, false));
        return gpu.call(function, arguments, result);
    }

    /** Null if the driver dropped the sampler, since nothing depends on it. */
    Step.@Nullable TextureUse texture(Value sampler) {
        int target = Objects.requireNonNull(sampler.type().basic()).textureTarget();
        for (Step.TextureUse use : draw.textures()) {
            if (use.unit() == sampler.get(0) && use.texture().target == target) {
                return use;
            }
        }
        return null;
    }
}
