package easel.desktop.gl;

import easel.gl.GlslType;
import easel.shaders.language.StageCompiler;

/** Rewrites valid GLSL ES 3.00 so that a desktop driver runs it as a browser does. Line numbers stay as they were. */
final class ShaderDialect {
    /** The only block layout in WebGL2. GL's default is {@code shared}, whose offsets are up to the driver. */
    private static final String STD140 = "layout(std140) uniform;\n";

    /** Some drivers give the lower precisions only 16 bits, and llvmpipe aborts on some such code. */
    private static final String ALL_HIGHP = allHighp();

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
    static String es(int stage, String source) {
        return withHeader(StageCompiler.forDesktop(stage, source, false), "#version 300 es", STD140 + ALL_HIGHP);
    }

    /** For a driver that stops at GLSL 4.10, as on macOS. The shader's own names have a prefix by now, so none can match. */
    static String core410(int stage, String source) {
        String code = StageCompiler.forDesktop(stage, source, true)
                // There, an output can be invariant only if the next stage's input is too, which GLSL ES forbids.
                .replace("#pragma STDGL invariant ( all )", "invariant gl_Position;")
                .replaceAll("\\binvariant(\\s+)_u\\w+(\\s*);", "$1$2")
                .replaceAll("\\binvariant\\b(?!\\s+gl_)", "")
                .replaceAll("\\b(un)?pack(Half|Snorm)2x16\\b", "easel_$0");
        return withHeader(code, "#version 410 core", STD140 + (code.contains("2x16") ? PACKING : ""));
    }

    /** The code's first line holds no more than a pragma, which has to come before any declaration. */
    private static String withHeader(String code, String version, String declarations) {
        int secondLine = code.indexOf('\n') + 1;
        return version + "\n" + code.substring(0, secondLine) + declarations + "#line 2\n" + code.substring(secondLine);
    }

    private static String allHighp() {
        StringBuilder statements = new StringBuilder();
        for (GlslType type : GlslType.values()) {
            if (type.isSampler() || type == GlslType.FLOAT || type == GlslType.INT) {
                statements.append("precision highp ").append(type).append(";\n");
            }
        }
        return statements.toString();
    }
}
