package easel.conformance.features;

import easel.Attribute;
import easel.Clear;
import easel.Pipeline;
import easel.RenderState;
import easel.Sampling;
import easel.Shader;
import easel.Texture;
import easel.UniformBuffer;
import easel.VertexBuffer;
import easel.VertexInput;
import easel.gl.Format;
import easel.gl.Gl;
import java.util.Map;
import java.util.function.Consumer;

/** GLSL that desktop drivers, left to themselves, run otherwise than browsers do. */
final class ShaderFeatures {
    static final String HIDDEN_STRUCT = "variables start at zero where a struct's name is hidden";
    static final String UNNAMED_OUT = "an out parameter with no name starts at zero";
    static final String NO_RETURN = "a function that ends with no return gives zero";
    static final String OUTPUT_BELOW_MAIN = "an output that is declared below main starts at zero";

    private static final String DECLARATIONS = """
            out vec4 color;
            uniform float one;
            struct Inner { float list[3]; mat2 turn; bool on; };
            struct Outer { Inner inner[2]; uint count; };
            float first, second[2];
            Outer global;
            vec2 large[50];
            void fill(out vec2 list[50]) { list[int(one)].x = 1.0; }
            struct { float a; } nameless;
            void leave(out float x, out Outer y) { if (one < 0.0) { x = 1.0; y.count = 1u; } }
            void skip(out float) {}
            float sometimes() { if (one < 0.0) return 5.0; }
            #define DECLARE(name) float name
            """;

    /** Each leaves {@code result} at 1 if all that it reads is zero. */
    private static final String[] ZEROS = {
        "vec3 sum; for (int i = 0; i < 3; i++) sum += vec3(one); result = sum.z / 3.0;",
        "float a, b = a + one, c[2], d = c[1] + b; result = d;",
        "const int N = 2; float[N * 2] a, b; mat3 m; result = one + a[3] + b[int(one)] + m[1][1];",
        "Outer o; result = one + o.inner[1].list[2] + o.inner[0].turn[0].x + float(o.count) + float(o.inner[1].on);",
        "for (int i, turns; i < 4; i++) result = float(++turns) / 4.0;",
        "for (int i = 0; i < 4; i++) { float fresh; fresh += one; result = fresh; }",
        "result = one + first + second[1] + global.inner[1].list[1] + nameless.a;",
        "float x = 7.0; Outer y; y.count = 7u; leave(x, y); result = one + x + float(y.count);",
        "DECLARE(made); made += one; result = made;",
        "lowp float many[99], next = many[98]; many[int(one) + 5] = 3.0; result = one + next + many[int(one)];",
        "struct { Outer o[5]; }[2] a, b; result = one + float(a[1].o[4].count + b[0].o[int(one)].count);",
        "for (float many[99]; many[7] < one; many[7]++) result = one + many[int(one)];",
        "large[int(one) + 1].x = 4.0; result = one + large[int(one)].x; fill(large); result += large[2].x;",
        "result = one + color.g;"
    };

    private static final String[] ZEROS_OF_HIDDEN_STRUCTS = {
        "float Inner = one; Outer Outer, other; result = Inner + other.inner[0].list[0];",
        "struct Inner { Outer o; } a; struct { Inner i[2]; } b, c; result = one + float(a.o.count + c.i[1].o.count);",
    };

    private static final String NO_COLOR = Probe.HEADER + "out vec4 color; void main() { color = vec4(1); }";

    private ShaderFeatures() {}

    static void addTo(Map<String, Consumer<Probe>> checks) {
        checks.put("variables start at zero", probe -> variables(probe, ZEROS));
        checks.put(HIDDEN_STRUCT, probe -> variables(probe, ZEROS_OF_HIDDEN_STRUCTS));
        checks.put(UNNAMED_OUT, probe -> variables(probe, "float z = 7.0; skip(z); result = one + z;"));
        checks.put(NO_RETURN, probe -> variables(probe, "result = one + sometimes();"));
        checks.put("outputs start at zero", probe -> outputs(probe, "out float unset;", ""));
        checks.put(OUTPUT_BELOW_MAIN, probe -> outputs(probe, "", "out float unset;"));
        checks.put("names that desktop GLSL has taken", ShaderFeatures::takenNames);
        checks.put("such names, in and out of a vertex shader", ShaderFeatures::takenVertexNames);
        checks.put("the size of a lowp sampler's texture", ShaderFeatures::sizeAtLowPrecision);
    }

    private static void variables(Probe probe, String... cases) {
        for (String code : cases) {
            String body = "float result = -1.0; " + code + " color.r = result;";
            try (Pipeline pipeline = probe.cover(RenderState.FLAT, DECLARATIONS, body)) {
                pipeline.setFloat("one", 1);
                probe.expect(code, probe.evaluate(pipeline), 1, 0, 0, 0);
            }
        }
    }

    private static void outputs(Probe probe, String above, String below) {
        String vertex = Probe.HEADER + above + """
                struct Pair { float a; float b; };
                out vec2 half_set, list[2];
                out Pair pair;
                void main() {
                    gl_Position.xy += vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
                    gl_Position.w += 1.0;
                    half_set.x += 1.0; list[1].y += 2.0; pair.b += 3.0;
                }
                """ + below;
        String fragment = Probe.HEADER + """
                struct Pair { float a; float b; };
                in vec2 half_set, list[2];
                in Pair pair;
                in float unset;
                out vec4 color;
                void main() {
                    color += vec4(half_set.x + half_set.y, list[0].x + list[1].y, pair.a + pair.b, unset);
                }""";
        probe.expect(
                "the outputs",
                probe.evaluate(Pipeline.fromSource(probe.gpu, vertex, fragment, RenderState.FLAT)),
                1,
                2,
                3,
                0);

        probe.gpu.backbuffer().begin(Clear.color(0, 0, 0));
        probe.draw(probe.cover(RenderState.OPAQUE, "out vec4 color;", "gl_FragDepth += 0.25; color.g = 1.0;"));
        probe.paint(RenderState.OPAQUE, -0.4f, 1, 0, 0, 1);
        probe.expectPixel(4, 4, 0, 255);
        probe.paint(RenderState.OPAQUE, -0.6f, 1, 0, 0, 1);
        probe.expectPixel(4, 4, 255, 0);
    }

    private static void takenNames(Probe probe) {
        Pipeline pipeline = probe.cover(RenderState.FLAT, """
                #define dmat2 2.0
                #ifdef GL_core_profile
                #error no browser has this macro
                #endif
                struct shared { float packed; float _ux[2]; float main; };
                uniform shared buffer[2];
                layout(std140) uniform precise { float row_major; } std140;
                out vec4 fma;
                float noise2(vec2 p) { return p.x; }
                float noise3(vec3 p) { return p.z; }
                float texture2D(float frexp) { return frexp; }
                float mix(float a) { return mix(a, a, 0.5); }
                """, """
                float location = buffer[1].packed, easel_toHalf = texture2D(buffer[1]._ux[1]);
                fma = vec4(noise2(vec2(location)), noise3(vec3(easel_toHalf)), mix(std140.row_major), buffer[0].main * dmat2);
                """);
        for (int i = 0; i < 2; i++) {
            pipeline.setFloat("buffer[" + i + "].packed", 1);
            pipeline.setFloat("buffer[" + i + "]._ux[1]", 2);
            pipeline.setFloat("buffer[" + i + "].main", 2);
        }
        UniformBuffer block = UniformBuffer.create(probe.gpu, pipeline.blockLayout("precise"));
        block.setFloat("row_major", 3);
        pipeline.setBlock("precise", block);
        probe.expect("the color", probe.evaluate(pipeline), 1, 2, 3, 4);

        StringBuilder names = new StringBuilder();
        for (int i = 0; i < probe.gl.getProgrami(pipeline.handle(), Gl.ACTIVE_UNIFORMS); i++) {
            names.append(" " + probe.gl.getActiveUniform(pipeline.handle(), i).name() + " ");
        }
        for (String name : new String[] {" buffer[1].packed ", " buffer[1]._ux[0] ", " precise.row_major "}) {
            probe.expect(name + "is not among" + names, names.indexOf(name) >= 0);
        }
    }

    private static void takenVertexNames(Probe probe) {
        String vertex = Probe.HEADER + """
                in float packed;
                out float precise, untouched;
                invariant precise;
                void main() { precise = packed * 2.0; gl_Position.y = 5.0; }""";
        Pipeline step = Pipeline.capturing(
                probe.gpu,
                Shader.vertex(probe.gpu, vertex),
                Shader.fragment(probe.gpu, NO_COLOR),
                "precise",
                "untouched",
                "gl_Position");
        VertexBuffer captured = VertexBuffer.of(probe.gpu, new float[] {9, 9, 9, 9, 9, 9});
        VertexBuffer source = VertexBuffer.of(probe.gpu, new float[] {3});
        step.capture(VertexInput.create(probe.gpu).perVertex(source, Attribute.floats(0, 1)), captured);
        probe.expect("the captured values", captured.readFloats(), 6, 0, 0, 5, 0, 0);
        String names = probe.gl.getActiveAttrib(step.handle(), 0).name() + " "
                + probe.gl.getTransformFeedbackVarying(step.handle(), 0).name();
        probe.expect("the names are " + names, names.equals("packed precise"));
    }

    /** At 16 bits, this aborts llvmpipe on arm64. */
    private static void sizeAtLowPrecision(Probe probe) {
        Pipeline pipeline = probe.shade("uniform sampler2D t;", "vec4(1.0 / vec2(textureSize(t, 0)), 0, 0)");
        pipeline.setTexture("t", Texture.create2D(probe.gpu, Format.RGBA8, 2, 4, Sampling.TRILINEAR));
        probe.expect("the size of a texel", probe.evaluate(pipeline), 0.5f, 0.25f);
    }
}
