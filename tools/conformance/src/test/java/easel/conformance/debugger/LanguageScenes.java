package easel.conformance.debugger;

import easel.gl.Gl;
import java.util.List;

/** Scenes in which each quad of pixels works out another expression. */
final class LanguageScenes {
    /** {@code v} and {@code w} are between 0.1 and 0.9, and {@code s} has both signs. */
    static final List<String> FUNCTIONS = """
            vec4(radians(90.0 * v.x), degrees(v.y) / 60.0, sin(s.x), cos(s.y))
            vec4(tan(v.x), asin(v.y), acos(v.z), atan(s.x))
            vec4(atan(s.xy, s.yx), sinh(s.x), cosh(s.y))
            vec4(tanh(s.x), asinh(s.y), acosh(1.0 + v.x), atanh(v.y))
            vec4(pow(v.xy, w.xy), exp(s.x), log(v.y))
            vec4(exp2(s.x), log2(v.y), sqrt(v.z), inversesqrt(v.w))
            vec4(abs(s.x), sign(s.y), floor(s.z), trunc(s.w))
            vec4(round(s.x), roundEven(s.y), ceil(s.z), fract(s.w))
            vec4(mod(s.xy, 0.7), mod(s.zw, w.zw))
            vec4(modf(s.xy, t), t)
            vec4(min(s.xy, 0.2), max(s.zw, w.xy))
            vec4(clamp(s.xy, -0.5, 0.5), clamp(s.zw, -v.xy, w.xy))
            vec4(mix(s.xy, w.xy, 0.3), mix(s.zw, w.zw, bvec2(true, false)))
            vec4(step(0.5, v.xy), smoothstep(0.2, 0.8, v.z), smoothstep(-w.x, w.y, s.x))
            vec4(isnan(v.xy), isinf(v.x), isinf(exp(400.0 + v.x)))
            vec4(abs(n.x), sign(n.y), min(n.z, 2), clamp(n.w, -2, 2))
            vec4(max(uvec2(n.xy), 7u) >> 28, clamp(uint(n.z), 3u, 5u), max(n.w, n.x))
            vec4(floatBitsToInt(k.x) >> 20, floatBitsToUint(k.y) >> 20, intBitsToFloat(0x3f000000 + n.x), uintBitsToFloat(0xbf800000u + uint(n.z)))
            vec4(unpackSnorm2x16(packSnorm2x16(s.xy)), unpackUnorm2x16(packUnorm2x16(v.xy)))
            vec4(unpackHalf2x16(packHalf2x16(s.xy)), packHalf2x16(k.xy) >> 24, packUnorm2x16(k.zw) >> 24)
            vec4(length(s), distance(v.xyz, w.xyz), dot(s, w), length(s.x))
            vec4(cross(s.xyz, w.xyz), normalize(s).x)
            vec4(faceforward(v.xy, s.xy, w.xy), reflect(s.xy, normalize(w.xy)))
            vec4(refract(normalize(-v.xyz), normalize(w.xyz), 0.7), refract(0.1, 0.1, 3.0 + v.x))
            matrixCompMult(m, m)[2] + outerProduct(v, w.xyz)[1]
            vec4(transpose(mat3x2(m))[1], determinant(mat2(m)))
            vec4(determinant(m), determinant(mat3(m)), inverse(mat2(m))[1])
            inverse(m) * v + vec4(w.xyz * inverse(mat3(m)), 0.0)
            vec4((mat2x3(m) * mat4x2(m))[3], (v.xyz * mat2x3(m)).y)
            vec4(mat4(mat2(v))[3].w, mat3(v.x)[1].xy, (m / 2.0 - m * m + 1.0)[1][2])
            vec4(lessThan(v.x * w.xy, w.zw * 0.5), greaterThanEqual(n.xy, n.zw))
            vec4(lessThanEqual(n.xy, ivec2(0)), not(greaterThan(v.xy, w.xy)))
            vec4(any(equal(n, n.wzyx)), all(notEqual(n, n.yzwx)), v == w, n != n.xyzw)
            vec4(abs(n.x) / 2, abs(n.y) % 3, uint(n.z - 9) / 0x10000000u, (n.w * 0x7fffffff) >> 28)
            vec4(n.x & 5, n.y | 2, n.z ^ 6, ~n.w << 2)
            vec4(ivec2(s.xy), bvec2(n.x, v.y)) + float(true ^^ v.x > 0.5) - vec4(uvec4(v * 9.0))
            vec4(dFdx(uv * uv), dFdy(uv.y), fwidth(uv.x * uv.y)) * 20.0
            vec4(gl_FragCoord.xy / 32.0, gl_FragCoord.zw) + float(gl_FrontFacing)
            vec4(gl_DepthRange.diff, min(gl_MaxDrawBuffers, 4), float[](v.x, v.y, v.z)[abs(n.x) % 3], int[](1, 2).length())
            vec4((t = v.xy, t.yx *= 2.0), t++ + 1.0) + v.wzyx.zyxw[abs(n.y) % 4]
            """.lines().toList();

    /** {@code p} goes well outside 0 to 1. */
    static final List<String> TEXTURES = """
            texture(flat2, p) + texture(flat2, p, 1.5)
            textureProj(flat2, vec3(p, 1.5)) + textureProj(flat2, vec4(p, 0.0, 2.0), 1.0)
            textureLod(flat2, p, 1.3) + textureGrad(flat2, p, vec2(0.3, 0.0), vec2(0.0, 0.2))
            textureOffset(flat2, p, ivec2(-2, 1)) + textureLodOffset(flat2, p, 1.0, ivec2(1, 1))
            textureProjOffset(flat2, vec3(p, 2.0), ivec2(1, 0), 0.5) + textureProjLod(flat2, vec3(p, 2.0), 2.0)
            textureProjLodOffset(flat2, vec3(p, 2.0), 1.0, ivec2(0, 1)) + textureGradOffset(flat2, p, v.xy, w.xy, ivec2(1))
            textureProjGrad(flat2, vec3(p, 2.0), v.xy, w.xy) + textureProjGradOffset(flat2, vec3(p, 2.0), v.xy, w.xy, ivec2(1))
            texelFetch(flat2, ivec2(k.xy * 3.0), 1) + texelFetchOffset(flat2, ivec2(k.xy * 3.0), 0, ivec2(2, 1))
            vec4(textureSize(flat2, 1), textureSize(layers, 0).z, textureSize(solid, 1).z)
            texture(flat2, texture(flat2, p).xy * 3.0) + through(flat2, p)
            texture(cube, s.xyz) + textureLod(cube, s.zxy, 1.0)
            texture(solid, vec3(p, v.x)) + texelFetch(solid, ivec3(1, 2, 3), 0)
            texture(layers, vec3(p, 8.0 * k.x))
            vec4(texture(whole, p)) / 255.0
            vec4(texture(shadow, vec3(p, v.x)), textureProj(shadow, vec4(p, v.y, 2.0)), 0.0, 1.0)
            """.lines().toList();

    private static final String SAMPLERS = """
            uniform sampler2D flat2; uniform samplerCube cube; uniform highp sampler3D solid;
            uniform highp sampler2DArray layers; uniform highp usampler2D whole; uniform highp sampler2DShadow shadow;
            vec4 through(sampler2D picture, vec2 at) { return texture(picture, at.yx); }
            """;

    private LanguageScenes() {}

    static void functions(Studio studio) {
        studio.begin(0);
        studio.sheet(shader("", FUNCTIONS), () -> {});
    }

    static void textures(Studio studio) {
        studio.begin(0);
        studio.sheet(shader(SAMPLERS, TEXTURES), () -> {
            bind(studio, "flat2", 0, Gl.TEXTURE_2D, Gl.SRGB8_ALPHA8);
            bind(studio, "cube", 1, Gl.TEXTURE_CUBE_MAP, Gl.RGBA8);
            bind(studio, "solid", 2, Gl.TEXTURE_3D, Gl.RGBA8);
            bind(studio, "layers", 3, Gl.TEXTURE_2D_ARRAY, Gl.RGBA8);
            bind(studio, "whole", 4, Gl.TEXTURE_2D, Gl.RGBA8UI);
            bind(studio, "shadow", 5, Gl.TEXTURE_2D, Gl.DEPTH_COMPONENT32F);
        });
    }

    /** Each texel holds its own x, y, face or layer, and level. */
    static void namedTexels(Studio studio) {
        studio.begin(0);
        studio.sheet("""
                uniform highp usampler2D plain; uniform highp usamplerCube sky; uniform highp usampler2DArray stack;
                void main() {
                    vec2 p = (gl_FragCoord.xy - 17.3) / 8.0;
                    uvec4 sum = texture(plain, p) + texture(plain, 2.0 * p) + texture(plain, -p, 2.0);
                    sum += textureProjLodOffset(plain, vec3(p, 0.3), 1.0, ivec2(-1, 1));
                    sum += textureLod(sky, vec3(p, 0.1), 0.0) + textureLod(sky, vec3(0.2, -p), 1.0) + textureLod(sky, vec3(p, -0.9), 0.0);
                    color = vec4(sum + textureGrad(stack, vec3(p, 2.7), vec2(0.5, 0.0), vec2(0.0))) / 64.0;
                }""", () -> {
            bindNamed(studio, "plain", 0, Gl.TEXTURE_2D);
            bindNamed(studio, "sky", 1, Gl.TEXTURE_CUBE_MAP);
            bindNamed(studio, "stack", 2, Gl.TEXTURE_2D_ARRAY);
        });
    }

    private static void bindNamed(Studio studio, String sampler, int unit, int target) {
        Gl gl = studio.gl;
        gl.activeTexture(Gl.TEXTURE0 + unit);
        studio.bind(sampler, unit, target, studio.once(sampler, () -> {
            int texture = gl.createTexture();
            gl.bindTexture(target, texture);
            if (target == Gl.TEXTURE_2D_ARRAY) {
                gl.texStorage3D(target, 4, Gl.RGBA8UI, 8, 8, 6);
            } else {
                gl.texStorage2D(target, 4, Gl.RGBA8UI, 8, 8);
            }
            for (int image = 0; image < (target == Gl.TEXTURE_2D ? 4 : 24); image++) {
                int level = image % 4;
                int slice = image / 4;
                int side = 8 >> level;
                byte[] names = new byte[4 * side * side];
                for (int i = 0; i < names.length; i++) {
                    names[i] = (byte) new int[] {i / 4 % side, i / 4 / side, slice, level}[i % 4];
                }
                if (target == Gl.TEXTURE_2D_ARRAY) {
                    gl.texSubImage3D(
                            target, level, 0, 0, slice, side, side, 1, Gl.RGBA_INTEGER, Gl.UNSIGNED_BYTE, names);
                } else {
                    int face = target == Gl.TEXTURE_2D ? target : Gl.TEXTURE_CUBE_MAP_POSITIVE_X + slice;
                    gl.texSubImage2D(face, level, 0, 0, side, side, Gl.RGBA_INTEGER, Gl.UNSIGNED_BYTE, names);
                }
            }
            gl.texParameteri(target, Gl.TEXTURE_MIN_FILTER, Gl.NEAREST_MIPMAP_NEAREST);
            gl.texParameteri(target, Gl.TEXTURE_MAG_FILTER, Gl.NEAREST);
            gl.texParameteri(target, Gl.TEXTURE_WRAP_T, Gl.MIRRORED_REPEAT);
            return texture;
        }));
    }

    private static String shader(String declarations, List<String> expressions) {
        StringBuilder source = new StringBuilder(declarations + """
                void main() {
                    ivec2 quad = ivec2(gl_FragCoord.xy) / 2;
                    vec4 k = vec4(quad + 1, quad.yx + 3) / 32.0;
                    vec4 v = 0.5 + 0.4 * sin(vec4(5.0 * uv, 9.0 * uv.yx) + 0.3), w = 0.5 + 0.4 * cos(7.0 * v);
                    vec4 s = 5.0 * (v - 0.5);
                    ivec4 n = ivec4(quad - 5, 3 - quad.yx);
                    mat4 m = mat4(v, w, s, v * w) * 0.2 + mat4(1.5);
                    vec2 t, p = 4.0 * uv - 1.3;
                """);
        source.append("switch ((quad.x + 16 * quad.y) % " + expressions.size() + ") {\n");
        for (int i = 0; i < expressions.size(); i++) {
            source.append("case " + i + ": color = " + expressions.get(i) + "; break;\n");
        }
        return source + "}}";
    }

    /** A texture of 8 texels a side, in which every level has its own noise. */
    private static void bind(Studio studio, String sampler, int unit, int target, int format) {
        Gl gl = studio.gl;
        gl.activeTexture(Gl.TEXTURE0 + unit);
        studio.bind(sampler, unit, target, studio.once(sampler, () -> {
            int texture = gl.createTexture();
            gl.bindTexture(target, texture);
            boolean deep = target == Gl.TEXTURE_3D || target == Gl.TEXTURE_2D_ARRAY;
            if (deep) {
                gl.texStorage3D(target, 4, format, 8, 8, 8);
            } else {
                gl.texStorage2D(target, 4, format, 8, 8);
            }
            for (int image = 0; image < 4 * (target == Gl.TEXTURE_CUBE_MAP ? 6 : 1); image++) {
                fill(gl, target, format, image % 4, image / 4, deep);
            }
            boolean filters = format != Gl.RGBA8UI;
            gl.texParameteri(target, Gl.TEXTURE_MIN_FILTER, filters ? Gl.LINEAR_MIPMAP_LINEAR : Gl.NEAREST);
            gl.texParameteri(target, Gl.TEXTURE_MAG_FILTER, filters ? Gl.LINEAR : Gl.NEAREST);
            gl.texParameteri(target, Gl.TEXTURE_WRAP_S, Gl.MIRRORED_REPEAT);
            if (format == Gl.DEPTH_COMPONENT32F) {
                gl.texParameteri(target, Gl.TEXTURE_COMPARE_MODE, Gl.COMPARE_REF_TO_TEXTURE);
            }
            return texture;
        }));
    }

    private static void fill(Gl gl, int target, int format, int level, int face, boolean deep) {
        int side = 8 >> level;
        int depth = target == Gl.TEXTURE_3D ? side : deep ? 8 : 1;
        byte[] bytes = new byte[4 * side * side * depth];
        float[] depths = new float[side * side];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) ((i * i + 31 * level + 57 * face) * 37);
            depths[i % depths.length] = (bytes[i] & 0xFF) / 255f;
        }
        int image = target == Gl.TEXTURE_CUBE_MAP ? Gl.TEXTURE_CUBE_MAP_POSITIVE_X + face : target;
        if (deep) {
            gl.texSubImage3D(target, level, 0, 0, 0, side, side, depth, Gl.RGBA, Gl.UNSIGNED_BYTE, bytes);
        } else if (format == Gl.DEPTH_COMPONENT32F) {
            gl.texSubImage2D(image, level, 0, 0, side, side, Gl.DEPTH_COMPONENT, Gl.FLOAT, depths);
        } else {
            int channels = format == Gl.RGBA8UI ? Gl.RGBA_INTEGER : Gl.RGBA;
            gl.texSubImage2D(image, level, 0, 0, side, side, channels, Gl.UNSIGNED_BYTE, bytes);
        }
    }
}
