package easel.shaders.glslang;

import static org.lwjgl.system.JNI.invokeI;
import static org.lwjgl.system.JNI.invokeP;
import static org.lwjgl.system.JNI.invokePP;
import static org.lwjgl.system.JNI.invokePPI;
import static org.lwjgl.system.JNI.invokePPV;
import static org.lwjgl.system.JNI.invokePV;

import easel.gl.Gl;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.regex.Pattern;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.shaderc.Shaderc;

/**
 * Calls glslang's C interface, which LWJGL's shaderc library exports but does not bind. shaderc's own interface cannot
 * compile GLSL ES 3.00. The library is loaded by the first call.
 */
public final class Glslang {
    // The layout of glslang_input_t on 64-bit machines.
    private static final int INPUT_SIZE = 128;
    private static final int STAGE = 4;
    private static final int CODE = 24;
    private static final int DEFAULT_VERSION = 32;
    private static final int DEFAULT_PROFILE = 36;
    private static final int MESSAGES = 48;
    private static final int RESOURCE = 56;

    private static final int VERTEX = 0;
    private static final int FRAGMENT = 4;
    private static final int NO_PROFILE = 1;
    private static final int NO_WARNINGS = 1 << 1;
    private static final int DUMP_TREE = 1 << 2;
    private static final int ALL_ERRORS = 1 << 7;

    private static final Pattern ERROR = Pattern.compile("^ERROR: 0:(\\d+): (.*)$", Pattern.MULTILINE);

    private Glslang() {}

    /** Something that glslang refuses, in its own words. */
    public record Complaint(int line, String text) {}

    private record Output(boolean accepted, String log, String tree) {}

    /** Checks a stage that has no macros or conditions left. */
    public static List<Complaint> check(int stage, String source) {
        Output output = parse(stage, source, NO_WARNINGS | ALL_ERRORS);
        List<Complaint> complaints = ERROR.matcher(output.log)
                .results()
                .map(error -> new Complaint(Integer.parseInt(error.group(1)), error.group(2)))
                .toList();
        return output.accepted || !complaints.isEmpty() ? complaints : List.of(new Complaint(1, output.log.strip()));
    }

    /** The components of a global constant that the source declares; none if glslang refuses the source. */
    public static double[] constant(String source, String name) {
        Output output = parse(Gl.FRAGMENT_SHADER, source, NO_WARNINGS | DUMP_TREE);
        if (!output.accepted) {
            return new double[0];
        }
        // The tree ends on the globals: for each, its name and type, then lines such as "0:?   3 (const int)".
        return output.tree
                .substring(output.tree.lastIndexOf("'" + name + "'"))
                .lines()
                .skip(1)
                .takeWhile(line -> !line.isBlank() && !line.contains("'"))
                .mapToDouble(line -> number(line.split(" +", -1)[1]))
                .toArray();
    }

    private static double number(String printed) {
        return switch (printed) {
            case "true" -> 1;
            case "false" -> 0;
            case "+1.#INF" -> Double.POSITIVE_INFINITY;
            case "-1.#INF" -> Double.NEGATIVE_INFINITY;
            case "1.#IND" -> Double.NaN;
            default -> Double.parseDouble(printed);
        };
    }

    private static Output parse(int stage, String source, int messages) {
        long limits = Functions.LIMITS;
        ByteBuffer code = MemoryUtil.memASCII(source);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ByteBuffer fields = stack.calloc(8, INPUT_SIZE)
                    .putInt(STAGE, stage == Gl.VERTEX_SHADER ? VERTEX : FRAGMENT)
                    .putLong(CODE, MemoryUtil.memAddress(code))
                    .putInt(DEFAULT_VERSION, 100)
                    .putInt(DEFAULT_PROFILE, NO_PROFILE)
                    .putInt(MESSAGES, messages)
                    .putLong(RESOURCE, limits);
            long input = MemoryUtil.memAddress(fields);
            long shader = invokePP(input, Functions.CREATE);
            try {
                invokePPV(shader, MemoryUtil.memAddress(code), Functions.SET_CODE);
                return new Output(
                        invokePPI(shader, input, Functions.PARSE) != 0,
                        MemoryUtil.memASCII(invokePP(shader, Functions.LOG)),
                        MemoryUtil.memASCII(invokePP(shader, Functions.TREE)));
            } finally {
                invokePV(shader, Functions.DELETE);
            }
        } finally {
            MemoryUtil.memFree(code);
        }
    }

    /** Initialized, and so loaded, when first used. */
    private static final class Functions {
        static final long CREATE = find("glslang_shader_create");
        static final long SET_CODE = find("glslang_shader_set_preprocessed_code");
        static final long PARSE = find("glslang_shader_parse");
        static final long LOG = find("glslang_shader_get_info_log");
        static final long TREE = find("glslang_shader_get_info_debug_log");
        static final long DELETE = find("glslang_shader_delete");
        static final long LIMITS = invokeP(find("glslang_default_resource"));

        static {
            invokeI(find("glslang_initialize_process"));
        }

        private Functions() {}

        private static long find(String name) {
            return APIUtil.apiGetFunctionAddress(Shaderc.getLibrary(), name);
        }
    }
}
