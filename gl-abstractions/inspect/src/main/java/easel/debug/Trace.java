package easel.debug;

import easel.gl.DataTypes;
import easel.gl.Gl;
import easel.gl.GlNames;
import easel.gl.GlslType;
import easel.gl.Scalar;
import easel.gl.state.GlObject;
import easel.gl.state.ProgramState;
import easel.gl.state.UniformLocation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a recording's calls as C would, but with names in place of constants, handles and locations. */
public final class Trace {
    private static final String[] PRIMITIVES = {
        "POINTS", "LINES", "LINE_LOOP", "LINE_STRIP", "TRIANGLES", "TRIANGLE_STRIP", "TRIANGLE_FAN"
    };

    /** A whole mat4 is still shown. */
    private static final int MOST_ELEMENTS = 16;

    private static final int LONGEST_STRING = 80;

    private final Recording recording;

    /** {@link GlNames} searches its table each time. */
    private final Map<Integer, String> names = new HashMap<>();

    /** Names things as the recording's scene does. */
    public Trace(Recording recording) {
        this.recording = recording;
    }

    /** The whole frame, a call to a line, indented by pass, with the scene's line after each draw, clear and blit. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        List<Step> steps = recording.steps;
        int nextStep = 0;
        int depth = 0;
        int unit = 0;
        for (Call call : recording.start) {
            unit = unitAfter(call, unit);
        }
        for (Call call : recording.calls) {
            unit = unitAfter(call, unit);
            depth = Math.max(0, depth - (call.name().equals("popDebugGroup") ? 1 : 0));
            String remark = call.name().equals("bindTexture") ? "unit " + unit : null;
            if (nextStep < steps.size() && steps.get(nextStep).call() == call) {
                remark = remarkOn(steps.get(nextStep++));
            }
            lines.add("  ".repeat(depth) + format(call) + (remark == null ? "" : "  // " + remark));
            depth += call.name().equals("pushDebugGroup") ? 1 : 0;
        }
        return lines;
    }

    /** One call, such as {@code glBindTexture(GL_TEXTURE_2D, "crate.png")}. */
    public String format(Call call) {
        StringBuilder text = new StringBuilder(nameOf(call)).append('(');
        int index = 0;
        for (; index < call.signature.length() && call.signature.charAt(index) != '='; index++) {
            text.append(index == 0 ? "" : ", ").append(argument(call, call.signature.charAt(index), index));
        }
        text.append(')');
        if (index < call.signature.length()) {
            text.append(" = ").append(argument(call, call.signature.charAt(index + 1), index));
        }
        return text.toString();
    }

    /** The name of a primitive, such as {@code TRIANGLES}. */
    public static String primitive(int mode) {
        return PRIMITIVES[mode];
    }

    /** The name of a blend factor or stencil operation, among which 0 and 1 have names. */
    public static String factor(int constant) {
        return constant == Gl.ZERO ? "ZERO" : constant == Gl.ONE ? "ONE" : GlNames.of(constant);
    }

    /** Text in double quotes, on one line, and with nothing in it that a terminal would act on. */
    static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || (c >= 0x7F && c < 0xA0)) {
                quoted.append(c == '\n' ? "\\n" : (c < 16 ? "\\x0" : "\\x") + Integer.toHexString(c));
            } else {
                quoted.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return quoted.append('"').toString();
    }

    private static int unitAfter(Call call, int unit) {
        return call.name().equals("activeTexture") ? call.intArgument(0) - Gl.TEXTURE0 : unit;
    }

    /** A steady frame sets no sampler and may bind no texture, so a draw says which units it reads. */
    private static @Nullable String remarkOn(Step step) {
        List<String> parts = new ArrayList<>();
        String line = step.sceneLine();
        if (line != null) {
            parts.add(line.substring(line.lastIndexOf('(') + 1, line.length() - 1));
        }
        Step.Draw draw = step.draw();
        if (draw != null) {
            parts.add(quoted(draw.program().program.name()));
            for (Step.TextureUse use : draw.textures()) {
                parts.add(use.name() + " = unit " + use.unit() + " "
                        + quoted(use.texture().name()));
            }
        }
        return parts.isEmpty() ? null : String.join(", ", parts);
    }

    private static String nameOf(Call call) {
        String name = call.name();
        if (call.signature.equals("ua") && call.argument(2) instanceof GlslType type) {
            String shape = type.columns() == 1
                    ? "" + type.rows()
                    : "Matrix" + type.toString().substring("mat".length());
            return "glUniform" + shape
                    + (name.equals("uniformfv") ? "fv" : type.scalar() == Scalar.UINT ? "uiv" : "iv");
        }
        return "gl" + (char) (name.charAt(0) - 'a' + 'A') + name.substring(1);
    }

    /** One argument, as its letter in the signature says. The capitals that are not listed stand for kinds of object. */
    private String argument(Call call, char letter, int index) {
        int number = call.intArgument(index);
        Object value = call.argument(index);
        return switch (letter) {
            case 'i' -> value(value);
            // A uniform buffer's ints are mostly the bits of floats, which would only mislead.
            case 'a' ->
                call.name().startsWith("buffer")
                                && call.intArgument(0) == Gl.UNIFORM_BUFFER
                                && value instanceof int[] words
                        ? 4 * words.length + " bytes"
                        : value(value);
            case 'e' -> constant(number);
            case 'E' -> constants(value instanceof int[] list ? list : new int[0]);
            case 'p' -> "GL_" + primitive(number);
            case 'k' -> "GL_" + factor(number);
            case 't' -> "GL_TEXTURE" + (number - Gl.TEXTURE0);
            case 'x' -> "0x" + Integer.toHexString(number);
            case 'm' -> mask(number);
            case 'v' -> isLevel(call.intArgument(1)) ? value(value) : constant(number);
            case 'u' -> value instanceof UniformLocation location ? location.name() : value(value);
            case 'b' -> blockName(call.intArgument(0), number);
            default -> {
                GlObject object = recording.objects.find(ObjectIndex.kindOf(letter), number);
                yield object == null ? value(value) : quoted(object.name());
            }
        };
    }

    private static boolean isLevel(int parameter) {
        return parameter == Gl.TEXTURE_BASE_LEVEL || parameter == Gl.TEXTURE_MAX_LEVEL;
    }

    private String blockName(int program, int index) {
        return recording.objects.find(Gl.PROGRAM, program) instanceof ProgramState state
                        && state.linked != null
                        && index < state.linked.blocks.length
                ? state.linked.blocks[index].name
                : Integer.toString(index);
    }

    private String constant(int constant) {
        return constant == Gl.NONE ? "GL_NONE" : names.computeIfAbsent(constant, key -> "GL_" + GlNames.of(key));
    }

    private String constants(int[] constants) {
        List<String> parts = new ArrayList<>();
        for (int constant : constants) {
            parts.add(constant(constant));
        }
        return "[" + String.join(", ", parts) + "]";
    }

    private String mask(int mask) {
        List<String> parts = new ArrayList<>();
        for (int bit : new int[] {Gl.COLOR_BUFFER_BIT, Gl.DEPTH_BUFFER_BIT, Gl.STENCIL_BUFFER_BIT}) {
            if ((mask & bit) != 0) {
                parts.add(constant(bit));
            }
        }
        return parts.isEmpty() ? "0" : String.join(" | ", parts);
    }

    private static String value(@Nullable Object value) {
        if (value instanceof Float number) {
            return Numbers.brief(number);
        }
        if (value instanceof String text) {
            return text.length() > LONGEST_STRING ? quoted(text.substring(0, LONGEST_STRING)) + "..." : quoted(text);
        }
        if (value instanceof String[] texts) {
            return "[" + String.join(", ", texts) + "]";
        }
        boolean isArray = value instanceof float[]
                || value instanceof int[]
                || value instanceof short[]
                || value instanceof byte[];
        return value != null && isArray ? array(value) : String.valueOf(value);
    }

    private static String array(Object array) {
        int length = DataTypes.length(array);
        if (length > MOST_ELEMENTS || DataTypes.elementBytes(array) < 4) {
            String type = array instanceof float[]
                    ? "float"
                    : array instanceof int[] ? "int" : array instanceof short[] ? "short" : "byte";
            return type + "[" + length + "]";
        }
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            parts.add(
                    array instanceof float[] floats ? Numbers.brief(floats[i]) : Integer.toString(((int[]) array)[i]));
        }
        return "[" + String.join(", ", parts) + "]";
    }
}
