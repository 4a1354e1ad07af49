package easel.desktop.gl;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites valid GLSL ES 3.00 so that a desktop driver reads it as a browser does. Line numbers stay as they were. */
final class ShaderDialect {
    private static final Pattern VERSION = Pattern.compile("(?m)^[ \\t]*#[ \\t]*version[ \\t]+300[ \\t]+es");

    /** No extension is enabled in a browser, and some drivers choke on other alphabets even in comments. */
    private static final Pattern IGNORED =
            Pattern.compile("(?m)^[ \\t]*#[ \\t]*extension[ \\t]+\\w+[ \\t]*:[ \\t]*\\w+|[^\\x01-\\x7F]");

    /** The only block layout in WebGL2. GL's default is {@code shared}, whose offsets are up to the driver. */
    private static final String STD140 = "layout(std140) uniform;\n";

    /** The packing functions that came to desktop GLSL only in 4.20. */
    private static final String PACKING = """
            uint easel_toHalf(float value) {
                uint bits = floatBitsToUint(abs(value));
                uint signBit = (floatBitsToUint(value) >> 16) & 0x8000u;
                if (bits > 0x7F800000u) return 0x7E00u;
                if (bits >= 0x477FF000u) return signBit | 0x7C00u;
                if (bits < 0x38800000u) return signBit | uint(roundEven(abs(value) * 16777216.0));
                return signBit | ((bits - 0x38000000u + 0xFFFu + ((bits >> 13) & 1u)) >> 13);
            }
            float easel_fromHalf(uint bits) {
                uint exponent = (bits >> 10) & 31u;
                uint widened = ((bits & 0x7FFFu) << 13) + (exponent == 31u ? 0x70000000u : 0x38000000u);
                float size = exponent == 0u ? float(bits & 1023u) / 16777216.0 : uintBitsToFloat(widened);
                return (bits & 0x8000u) == 0u ? size : -size;
            }
            uint easel_packHalf2x16(vec2 v) { return easel_toHalf(v.x) | (easel_toHalf(v.y) << 16); }
            vec2 easel_unpackHalf2x16(uint p) { return vec2(easel_fromHalf(p), easel_fromHalf(p >> 16)); }
            uint easel_packSnorm2x16(vec2 v) {
                ivec2 whole = ivec2(round(clamp(v, -1.0, 1.0) * 32767.0));
                return (uint(whole.x) & 0xFFFFu) | (uint(whole.y) << 16);
            }
            vec2 easel_unpackSnorm2x16(uint p) {
                return clamp(vec2(int(p << 16) >> 16, int(p) >> 16) / 32767.0, -1.0, 1.0);
            }
            """;

    private ShaderDialect() {}

    /** For a driver that compiles GLSL ES 3.00. */
    static String es(String source) {
        return withHeader(source, "#version 300 es\n" + STD140);
    }

    /** For a driver that stops at GLSL 4.10, as on macOS. */
    static String core410(String source) {
        String plain = joinContinuedLines(source)
                .replaceAll("\\bprecision[ \\t]+(low|medium|high)p[ \\t]+\\w+[ \\t]*;", "")
                .replaceAll("\\b__VERSION__\\b", "300")
                .replaceAll("\\bgl_Max(VertexOutput|FragmentInput)Vectors\\b", "gl_MaxVaryingVectors")
                .replaceAll("\\b(GL_ES|GL_FRAGMENT_PRECISION_HIGH|(un)?pack(Half|Snorm)2x16)\\b", "easel_$1");
        String macros = "#define easel_GL_ES 1\n#define easel_GL_FRAGMENT_PRECISION_HIGH 1\n";
        return withHeader(plain, "#version 410 core\n" + macros + STD140 + (plain.contains("2x16") ? PACKING : ""));
    }

    private static String withHeader(String source, String header) {
        String plain = IGNORED.matcher(source).replaceAll("");
        return VERSION.matcher(plain).replaceFirst(Matcher.quoteReplacement(header + "#line 1\n"));
    }

    /** GLSL 4.10 has no backslash at the end of a line. The line ends that are taken out go after the joined line. */
    private static String joinContinuedLines(String source) {
        StringBuilder joined = new StringBuilder();
        int owed = 0;
        for (String line : source.lines().toList()) {
            owed++;
            if (line.endsWith("\\")) {
                joined.append(line, 0, line.length() - 1);
            } else {
                joined.append(line).append("\n".repeat(owed));
                owed = 0;
            }
        }
        return joined.toString();
    }
}
