package easel.debug.capture;

import easel.debug.Json;
import easel.debug.Numbers;
import easel.debug.Step;
import easel.debug.Trace;
import easel.gl.BlockLayout;
import easel.gl.Gl;
import easel.gl.GlNames;
import easel.gl.GlslType;
import easel.gl.Scalar;
import easel.gl.state.AttributeState;
import easel.gl.state.RasterState;
import easel.gl.state.SamplingState;
import easel.gl.state.StencilFace;
import easel.gl.state.UniformState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Words a step's state as rows of text. */
final class Tables {
    private static final String OFF = "off";

    /** A skeleton's matrices are still shown whole. */
    private static final int MOST_NUMBERS = 2048;

    private Tables() {}

    static List<List<String>> state(RasterState state) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Viewport", rectangle(state.viewport)));
        rows.add(stage(state, "Scissor test", RasterState.SCISSOR_TEST, rectangle(state.scissor)));
        rows.add(stage(
                state,
                "Culling",
                RasterState.CULL_FACE,
                GlNames.of(state.cullFace) + " faces; the front is " + GlNames.of(state.frontFace)));
        rows.add(stage(
                state,
                "Depth test",
                RasterState.DEPTH_TEST,
                GlNames.of(state.depthFunc) + (state.depthMask ? ", writing depth" : ", not writing depth")));
        rows.add(stage(state, "Stencil test", RasterState.STENCIL_TEST, stencil(state)));
        rows.add(stage(state, "Blending", RasterState.BLEND, blend(state)));
        rows.add(List.of("Color mask", colorMask(state.colorMask)));
        rows.add(stage(
                state,
                "Polygon offset",
                RasterState.POLYGON_OFFSET_FILL,
                "factor " + Numbers.brief(state.offsetFactor) + ", units " + Numbers.brief(state.offsetUnits)));
        if (state.depthNear != 0 || state.depthFar != 1) {
            rows.add(List.of("Depth range", Numbers.brief(state.depthNear) + " to " + Numbers.brief(state.depthFar)));
        }
        rows.add(stage(state, "Alpha to coverage", RasterState.SAMPLE_ALPHA_TO_COVERAGE, "on"));
        rows.add(stage(state, "Rasterizer discard", RasterState.RASTERIZER_DISCARD, "on"));
        return rows;
    }

    /** The part of the state that a clear obeys. */
    static List<List<String>> clearState(RasterState state) {
        return List.of(
                List.of("Clear color", color(state.clearColor)),
                List.of("Clear depth", Numbers.brief(state.clearDepth)),
                List.of("Clear stencil", Integer.toString(state.clearStencil)),
                stage(state, "Scissor test", RasterState.SCISSOR_TEST, rectangle(state.scissor)),
                List.of("Color mask", colorMask(state.colorMask)),
                List.of("Depth mask", state.depthMask ? "on" : OFF),
                List.of("Stencil mask", mask(state.front.writeMask)));
    }

    static List<List<String>> blitState(RasterState state) {
        return List.of(stage(state, "Scissor test", RasterState.SCISSOR_TEST, rectangle(state.scissor)));
    }

    /** Location, input, buffer, format, stride, offset and rate. */
    static List<List<String>> layout(Step.Layout layout) {
        List<List<String>> rows = new ArrayList<>();
        for (Step.Input input : layout.inputs()) {
            AttributeState attribute = input.attribute();
            int divisor = attribute.divisor;
            rows.add(List.of(
                    Integer.toString(input.location()),
                    input.variable().type() + " " + input.variable().name(),
                    attribute.buffer == null ? "" : attribute.buffer.name(),
                    attribute.size + " × " + GlNames.of(attribute.type) + (attribute.normalized ? ", normalized" : ""),
                    Integer.toString(attribute.stride),
                    Integer.toString(attribute.offset),
                    divisor == 0 ? "vertex" : divisor == 1 ? "instance" : divisor + " instances"));
        }
        return rows;
    }

    static String sampling(SamplingState sampling) {
        return "min " + GlNames.of(sampling.minFilter) + ", mag " + GlNames.of(sampling.magFilter) + ", wrap "
                + GlNames.of(sampling.wrapS)
                + (sampling.wrapT == sampling.wrapS ? "" : " and " + GlNames.of(sampling.wrapT))
                + (sampling.anisotropy > 1 ? ", anisotropy " + Numbers.brief(sampling.anisotropy) : "")
                + (sampling.compareMode == Gl.NONE ? "" : ", compared with " + GlNames.of(sampling.compareFunc));
    }

    static Json uniform(Step.UniformValue value) {
        UniformState uniform = value.uniform();
        String note =
                uniform.activeElements == 0 ? "unused by the shaders" : uniform.type.isSampler() ? "texture unit" : "";
        return variable(
                uniform.name,
                uniform.type,
                uniform.arrayLength,
                note,
                i -> value.floats().length > 0
                        ? Numbers.brief(value.floats()[i])
                        : integer(uniform.type, value.ints()[i]));
    }

    /** A member of a uniform block, read from the block's bytes. */
    static Json member(BlockLayout.Member member, byte[] bytes) {
        GlslType type = member.type();
        return variable(member.name(), type, member.arrayLength(), "offset " + member.offset(), i -> {
            int column = i % type.components() / type.rows();
            int row = i % type.rows();
            int at = member.offset()
                    + i / type.components() * member.stride()
                    + (member.rowMajor() ? 16 * row + 4 * column : 16 * column + 4 * row);
            int bits = 0;
            for (int b = 3; b >= 0; b--) {
                bits = bits << 8 | (bytes[at + b] & 0xFF);
            }
            return type.scalar() == Scalar.FLOAT ? Numbers.brief(Float.intBitsToFloat(bits)) : integer(type, bits);
        });
    }

    /** Its numbers go element by element and column by column, with spaces between. */
    private static Json variable(String name, GlslType type, int arrayLength, String note, IntFunction<String> number) {
        int elements = Math.min(Math.max(1, arrayLength), MOST_NUMBERS / type.components());
        StringBuilder numbers = new StringBuilder();
        for (int i = 0; i < elements * type.components(); i++) {
            numbers.append(i == 0 ? "" : " ").append(number.apply(i));
        }
        return Json.object(
                "name",
                name,
                "type",
                type + (arrayLength > 0 ? "[" + arrayLength + "]" : ""),
                "columns",
                type.columns(),
                "rows",
                type.rows(),
                "note",
                elements < arrayLength ? "the first " + elements : note,
                "numbers",
                numbers.toString());
    }

    private static String integer(GlslType type, int value) {
        return switch (type.scalar()) {
            case BOOL -> value == 0 ? "false" : "true";
            case UINT -> Long.toString(value & 0xFFFFFFFFL);
            default -> Integer.toString(value);
        };
    }

    private static List<String> stage(RasterState state, String name, int bit, String whenOn) {
        return List.of(name, state.isOn(bit) ? whenOn : OFF);
    }

    private static String rectangle(int[] box) {
        return box[2] < 0 ? "never set" : box[2] + " × " + box[3] + " at (" + box[0] + ", " + box[1] + ")";
    }

    private static String blend(RasterState state) {
        String color = equation(state.colorEquation, state.blendFactors[0], state.blendFactors[1]);
        String alpha = equation(state.alphaEquation, state.blendFactors[2], state.blendFactors[3]);
        String both = color.equals(alpha) ? color : "color: " + color + "\nalpha: " + alpha;
        return both.contains("CONSTANT") ? both + "\nconstant: " + color(state.blendColor) : both;
    }

    private static String equation(int equation, int sourceFactor, int targetFactor) {
        String source = "source × " + Trace.factor(sourceFactor);
        String target = "target × " + Trace.factor(targetFactor);
        return switch (equation) {
            case Gl.FUNC_ADD -> source + " + " + target;
            case Gl.FUNC_SUBTRACT -> source + " − " + target;
            case Gl.FUNC_REVERSE_SUBTRACT -> target + " − " + source;
            default -> GlNames.of(equation) + " of source and target";
        };
    }

    private static String stencil(RasterState state) {
        String front = stencil(state.front);
        String back = stencil(state.back);
        return front.equals(back) ? front : "front: " + front + "\nback: " + back;
    }

    private static String stencil(StencilFace face) {
        return GlNames.of(face.comparison) + " " + face.reference + ", reading " + mask(face.readMask) + ", writing "
                + mask(face.writeMask) + "\non stencil fail " + Trace.factor(face.stencilFail) + ", depth fail "
                + Trace.factor(face.depthFail) + ", pass " + Trace.factor(face.pass);
    }

    private static String mask(int bits) {
        return "0x" + Integer.toHexString(bits & 0xFF);
    }

    private static String colorMask(int bits) {
        StringBuilder channels = new StringBuilder();
        for (int i = 0; i < 4; i++) {
            channels.append((bits >> i & 1) == 0 ? '–' : "RGBA".charAt(i));
        }
        return channels.toString();
    }

    private static String color(float[] rgba) {
        return Numbers.brief(rgba[0]) + ", " + Numbers.brief(rgba[1]) + ", " + Numbers.brief(rgba[2]) + ", "
                + Numbers.brief(rgba[3]);
    }
}
