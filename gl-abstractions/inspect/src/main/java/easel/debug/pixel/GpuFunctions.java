package easel.debug.pixel;

import easel.debug.MirrorCalls;
import easel.debug.Step;
import easel.gl.Gl;
import easel.gl.GlslType;
import easel.gl.Scalar;
import easel.gl.state.SamplingState;
import easel.gl.state.TextureState;
import easel.shaders.run.Bits;
import easel.shaders.run.Value;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Has the GPU make one call of a built-in function, with the arguments of each pixel of a quad. So a texture is wrapped,
 * filtered, decoded and compared by the driver itself, at the mipmap level that the driver chooses.
 */
final class GpuFunctions {
    private static final String COVER = """
            void main() {
                gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
            }
            """;

    private static final int MOST_ARGUMENTS = 4;

    private final Quad quad;
    private final Gl gl;
    private final Map<SamplingState, Integer> samplers = new HashMap<>();

    /** An argument that is no sampler. A constant one is written into the program, as an offset must be. */
    @SuppressWarnings("ArrayRecordComponent")
    record Argument(GlslType type, double[][] byLane, boolean constant) {
        static Argument of(Value[][] lanes, int index, boolean constant) {
            double[][] numbers = new double[lanes.length][];
            Arrays.setAll(numbers, lane -> lanes[lane][index].numbers());
            return new Argument(Objects.requireNonNull(lanes[0][index].type().basic()), numbers, constant);
        }
    }

    GpuFunctions(Quad quad) {
        this.quad = quad;
        gl = quad.gl;
    }

    /** The result at each of the four pixels. */
    double[][] call(String function, Argument[] arguments, GlslType result) {
        quad.use(COVER, source(function, "", arguments, result));
        return draw(arguments, result);
    }

    /** Likewise, for a function whose first argument is a sampler. {@code handle} holds the texture's contents. */
    double[][] sample(
            String function, GlslType sampler, Step.TextureUse use, int handle, Argument[] arguments, GlslType result) {
        quad.use(COVER, source(function, sampler.toString(), arguments, result));
        TextureState texture = use.texture();
        gl.bindTexture(texture.target, handle);
        gl.bindSampler(0, samplers.computeIfAbsent(use.sampling(), this::createSampler));
        gl.texParameteri(texture.target, Gl.TEXTURE_BASE_LEVEL, use.image().baseLevel());
        gl.texParameteri(texture.target, Gl.TEXTURE_MAX_LEVEL, use.image().maxLevel());
        return draw(arguments, result);
    }

    void free() {
        samplers.values().forEach(gl::deleteSampler);
    }

    private int createSampler(SamplingState sampling) {
        int sampler = gl.createSampler();
        MirrorCalls.sendSampler(sampling, sampler, gl);
        return sampler;
    }

    private double[][] draw(Argument[] arguments, GlslType result) {
        int[] words = new int[4 * 4 * MOST_ARGUMENTS];
        for (int i = 0; i < arguments.length; i++) {
            double[][] byLane = arguments[i].byLane;
            for (int lane = 0; lane < 4; lane++) {
                for (int part = 0; part < byLane[0].length; part++) {
                    words[4 * (4 * i + lane) + part] =
                            Bits.of(byLane[lane % byLane.length][part], arguments[i].type.scalar());
                }
            }
        }
        gl.uniform4uiv(quad.uniform("words"), words);
        gl.viewport(0, 0, 2, 2);
        gl.drawArrays(Gl.TRIANGLES, 0, 3);
        int[] answer = quad.answer();
        double[][] results = new double[4][result.components()];
        for (int i = 0; i < 4 * result.components(); i++) {
            results[i % 4][i / 4] = Bits.toNumber(answer[4 * (i % 4) + i / 4], result.scalar());
        }
        return results;
    }

    private static String source(String function, String sampler, Argument[] arguments, GlslType result) {
        StringBuilder call = new StringBuilder(function).append(sampler.isEmpty() ? "(" : "(image, ");
        for (int i = 0; i < arguments.length; i++) {
            GlslType type = arguments[i].type;
            call.append(i == 0 ? "" : ", ").append(type).append('(');
            if (arguments[i].constant) {
                for (int part = 0; part < type.components(); part++) {
                    call.append(part == 0 ? "" : ", ").append((int) arguments[i].byLane[0][part]);
                }
            } else {
                call.append(type.scalar() == Scalar.FLOAT ? "uintBitsToFloat" : "")
                        .append("(words[" + 4 * i + " + lane])");
            }
            call.append(')');
        }
        String padded = call + ")" + ", 0".repeat(4 - result.components());
        return (sampler.isEmpty() ? "" : "uniform highp " + sampler + " image;\n")
                + "uniform uvec4 words[" + 4 * MOST_ARGUMENTS + "];\n"
                + "out uvec4 answer;\n"
                + "void main() {\n"
                + "    int lane = int(gl_FragCoord.x) + 2 * int(gl_FragCoord.y);\n"
                + "    answer = " + (result.scalar() == Scalar.FLOAT ? "floatBitsToUint(vec4(" : "(uvec4(") + padded
                + "));\n"
                + "}\n";
    }
}
