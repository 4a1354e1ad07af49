package easel.conformance.debugger;

import easel.gl.Gl;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Scenes for what surrounds a shader: primitives, attributes, blocks, tests and passes. */
final class PipelineScenes {
    /** Corners around a spiral, at several depths. {@code reach} takes some of them behind the camera. */
    private static final String SPIRAL = """
            uniform float reach;
            out vec3 shade;
            flat out int corner;
            void main() {
                float turn = float(gl_VertexID) * 2.4 + float(gl_InstanceID);
                vec3 point = vec3(cos(turn), sin(turn), reach * sin(1.7 * turn)) * (0.6 + 0.07 * float(gl_VertexID));
                gl_Position = vec4(point.xy, 0.6 * point.z, 1.0 + point.z);
                gl_PointSize = 2.3 + float(gl_VertexID);
                shade = 0.5 + 0.3 * point;
                corner = gl_VertexID + gl_InstanceID;
            }""";

    private static final String SHADED = """
            in vec3 shade;
            flat in int corner;
            out vec4 color;
            void main() { color = vec4(shade.xy, float(corner) / 16.0 + (gl_FrontFacing ? 0.3 : 0.0), 0.5); }""";

    private PipelineScenes() {}

    static Map<String, Consumer<Studio>> all() {
        Map<String, Consumer<Studio>> all = new LinkedHashMap<>();
        all.put("every function", LanguageScenes::functions);
        all.put("every texture read", LanguageScenes::textures);
        all.put("a texture that names its texels", LanguageScenes::namedTexels);
        all.put("instanced triangles", studio -> spiral(studio, 0, Gl.TRIANGLES, 0.4f, SHADED));
        all.put("a clipped strip", studio -> spiral(studio, 0, Gl.TRIANGLE_STRIP, 1.5f, SHADED));
        all.put("a fan", studio -> spiral(studio, 0, Gl.TRIANGLE_FAN, 0.4f, SHADED));
        all.put("a loop of lines", studio -> spiral(studio, 0, Gl.LINE_LOOP, 0.4f, SHADED));
        all.put("clipped lines", studio -> spiral(studio, 0, Gl.LINES, 1.5f, SHADED));
        all.put("points", studio -> spiral(studio, 0, Gl.POINTS, 0.4f, SHADED.replace("shade.xy", "gl_PointCoord")));
        all.put(
                "discard and gl_FragDepth",
                studio -> spiral(
                        studio,
                        0,
                        Gl.TRIANGLES,
                        0.4f,
                        SHADED.replace(
                                "{ color",
                                "{ if (int(gl_FragCoord.x) % 3 == corner % 3) discard; gl_FragDepth = shade.x; color")));
        all.put("multisampling", PipelineScenes::multisampling);
        all.put("stencil and scissor", PipelineScenes::stencil);
        all.put("packed attributes", PipelineScenes::attributes);
        all.put("blocks and uniforms", PipelineScenes::blocks);
        all.put("three attachments", PipelineScenes::attachments);
        all.put("ping-pong", PipelineScenes::pingPong);
        return all;
    }

    private static void spiral(Studio studio, int framebuffer, int mode, float reach, String fragment) {
        studio.begin(framebuffer);
        studio.gl.enable(Gl.DEPTH_TEST);
        studio.use(SPIRAL, fragment);
        studio.gl.uniform1f(studio.uniform("reach"), reach);
        studio.gl.drawArraysInstanced(mode, 0, 6, 2);
    }

    private static void multisampling(Studio studio) {
        Gl gl = studio.gl;
        int target = studio.once("samples", () -> {
            int framebuffer = gl.createFramebuffer();
            gl.bindFramebuffer(Gl.FRAMEBUFFER, framebuffer);
            for (int format : new int[] {Gl.RGBA8, Gl.DEPTH_COMPONENT24}) {
                int image = gl.createRenderbuffer();
                gl.bindRenderbuffer(Gl.RENDERBUFFER, image);
                gl.renderbufferStorageMultisample(Gl.RENDERBUFFER, 4, format, Studio.WIDTH, Studio.HEIGHT);
                int point = format == Gl.RGBA8 ? Gl.COLOR_ATTACHMENT0 : Gl.DEPTH_ATTACHMENT;
                gl.framebufferRenderbuffer(Gl.FRAMEBUFFER, point, Gl.RENDERBUFFER, image);
            }
            return framebuffer;
        });
        spiral(studio, target, Gl.TRIANGLES, 0.4f, SHADED);
        gl.bindFramebuffer(Gl.DRAW_FRAMEBUFFER, 0);
        gl.blitFramebuffer(
                0, 0, Studio.WIDTH, Studio.HEIGHT, 0, 0, Studio.WIDTH, Studio.HEIGHT, Gl.COLOR_BUFFER_BIT, Gl.NEAREST);
    }

    /** The sheet shows only where an odd number of triangles lie, and only in the left part. */
    private static void stencil(Studio studio) {
        Gl gl = studio.gl;
        studio.begin(0);
        gl.enable(Gl.STENCIL_TEST);
        gl.stencilFunc(Gl.ALWAYS, 0, 0xFF);
        gl.stencilOpSeparate(Gl.FRONT, Gl.KEEP, Gl.KEEP, Gl.INCR);
        gl.stencilOpSeparate(Gl.BACK, Gl.KEEP, Gl.KEEP, Gl.DECR_WRAP);
        studio.use(SPIRAL, SHADED);
        gl.uniform1f(studio.uniform("reach"), 0);
        gl.drawArrays(Gl.TRIANGLE_STRIP, 0, 7);
        gl.stencilFunc(Gl.EQUAL, 1, 1);
        gl.enable(Gl.SCISSOR_TEST);
        gl.scissor(0, 0, 20, Studio.HEIGHT);
        studio.sheet("void main() { color = vec4(uv, 1.0, 1.0); }", () -> {});
    }

    /** Two strips of one indexed draw, twice, with the buffer refilled in between. */
    private static void attributes(Studio studio) {
        Gl gl = studio.gl;
        studio.begin(0);
        studio.use("""
                layout(location = 0) in vec2 corner;
                layout(location = 1) in vec4 packed10;
                layout(location = 2) in ivec2 counts;
                layout(location = 3) in mat2 turn;
                layout(location = 5) in vec4 halves;
                struct Both { vec2 first; float second; };
                out Both both;
                out float rest[2];
                void main() {
                    gl_Position = vec4(turn * corner, 0.0, 1.0);
                    both = Both(packed10.xw * 0.4 + 0.5, float(counts.x + counts.y) / 300.0);
                    rest = float[](halves.x * halves.w, halves.y + packed10.z);
                }""", """
                struct Both { vec2 first; float second; };
                in Both both;
                in float rest[2];
                out vec4 color;
                void main() { color = vec4(both.first, both.second + rest[0], rest[1]); }""");
        gl.bindVertexArray(studio.once("attributes", gl::createVertexArray));
        studio.buffer(
                "words", Gl.ARRAY_BUFFER, new int[] {0x7123_4567, 0xC0DE_F00D, 0x1357_9BDF, 0x8BAD_CAFE, 0x4000_0200});
        gl.vertexAttribPointer(1, 4, Gl.INT_2_10_10_10_REV, true, 0, 0);
        gl.vertexAttribIPointer(2, 2, Gl.BYTE, 4, 2);
        studio.buffer("halves", Gl.ARRAY_BUFFER, new short[] {0x3400, 0x3800, (short) 0xB400, 0x3A00});
        gl.vertexAttribPointer(5, 2, Gl.HALF_FLOAT, false, 0, 0);
        studio.buffer("turns", Gl.ARRAY_BUFFER, new float[] {1, 0, 0, 1, 0.3f, 0.4f, -0.4f, 0.3f});
        gl.vertexAttribPointer(3, 2, Gl.FLOAT, false, 16, 0);
        gl.vertexAttribPointer(4, 2, Gl.FLOAT, false, 16, 8);
        studio.buffer("indices", Gl.ELEMENT_ARRAY_BUFFER, new byte[] {0, 1, 2, -1, 2, 3, 4, 1});
        for (int location = 0; location < 6; location++) {
            gl.enableVertexAttribArray(location);
            gl.vertexAttribDivisor(location, location < 3 ? 0 : 1);
        }
        for (int size : new int[] {300, 130}) {
            short[] corners = {-100, -90, 95, -80, -70, 30, -20, 99, 90, 85};
            for (int i = 0; i < corners.length; i++) {
                corners[i] = (short) (corners[i] * size);
            }
            studio.buffer("corners", Gl.ARRAY_BUFFER, corners);
            gl.vertexAttribPointer(0, 2, Gl.SHORT, true, 0, 0);
            gl.drawElementsInstanced(Gl.TRIANGLE_STRIP, 8, Gl.UNSIGNED_BYTE, 0, 2);
        }
    }

    /** The block is rewritten between the draws for the left and the right half. */
    private static void blocks(Studio studio) {
        Gl gl = studio.gl;
        studio.begin(0);
        int program = studio.use(Studio.SHEET, """
                struct Light { vec3 tint; float power; mat2 turn; };
                layout(std140) uniform Plain { float gain; layout(row_major) mat2x3 mixer; Light lamps[2]; bool on; };
                layout(std140) uniform Named { vec2 steps[3]; } named[2];
                uniform Light spare[2];
                uniform uvec2 counts;
                in vec2 uv;
                out vec4 color;
                void main() {
                    int i = int(gl_FragCoord.y) % 2;
                    Light lamp = lamps[i];
                    color.rgb = gain * mixer * (lamp.turn * uv) + lamp.tint * lamp.power + spare[i].tint;
                    color.rg += named[1].steps[i + 1] - named[0].steps[2] * spare[i].power;
                    color.a = float(on) + float(counts.y >> 30) + spare[i].turn[1].x;
                }""");
        for (int i = 0; i < 2; i++) {
            gl.uniform3f(studio.uniform("spare[" + i + "].tint"), 0.1f * i, 0.2f, 0.05f);
            gl.uniform1f(studio.uniform("spare[" + i + "].power"), 0.3f + i);
            gl.uniformMatrix2fv(studio.uniform("spare[" + i + "].turn"), new float[] {1, 2, 3 + i, 4});
        }
        gl.uniform2uiv(studio.uniform("counts"), new int[] {1, -5});
        gl.enable(Gl.SCISSOR_TEST);
        for (int half = 0; half < 2; half++) {
            float[] numbers = new float[192];
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = (i * 7 + half * 3) % 11 / 20f;
            }
            int buffer = studio.buffer("block", Gl.UNIFORM_BUFFER, numbers);
            String[] names = {"Plain", "Named[0]", "Named[1]"};
            for (int binding = 0; binding < names.length; binding++) {
                gl.uniformBlockBinding(program, gl.getUniformBlockIndex(program, names[binding]), binding);
                gl.bindBufferRange(Gl.UNIFORM_BUFFER, binding, buffer, 256 * binding, 256);
            }
            gl.scissor(16 * half, 0, 16, Studio.HEIGHT);
            gl.drawArrays(Gl.TRIANGLES, 0, 3);
        }
    }

    /** The screen reads each attachment at another place: as it is, mirrored, and three texels to the right. */
    private static void attachments(Studio studio) {
        Gl gl = studio.gl;
        int bytes = studio.image("bytes", Gl.RGBA8);
        int floats = studio.image("floats", Gl.RG16F);
        int integers = studio.image("integers", Gl.R32I);
        gl.bindFramebuffer(Gl.FRAMEBUFFER, studio.target("g-buffer", bytes, floats, integers));
        gl.viewport(0, 0, Studio.WIDTH, Studio.HEIGHT);
        studio.use(Studio.SHEET, """
                layout(location = 0) out vec4 first;
                layout(location = 1) out vec2 second;
                layout(location = 2) out int third;
                void main() {
                    first = vec4(-1.0, 0.2, 0.4, 1.0);
                    second = -gl_FragCoord.xy;
                    third = int(gl_FragCoord.x) - 100;
                }""");
        gl.drawArrays(Gl.TRIANGLES, 0, 3);
        studio.begin(0);
        studio.sheet("""
                uniform sampler2D bytes; uniform highp sampler2D floats; uniform highp isampler2D integers;
                void main() {
                    ivec2 at = ivec2(gl_FragCoord.xy);
                    color = texelFetch(bytes, at, 0);
                    color.r -= texelFetch(floats, ivec2(31, 23) - at, 0).x / 64.0;
                    color.b -= float(texture(integers, (gl_FragCoord.xy + vec2(3, 0)) / vec2(32, 24)).x) / 400.0;
                }""", () -> {
            studio.bind("bytes", 0, Gl.TEXTURE_2D, bytes);
            studio.bind("floats", 1, Gl.TEXTURE_2D, floats);
            studio.bind("integers", 2, Gl.TEXTURE_2D, integers);
        });
    }

    /** Each of four passes reads one texel to the right, in a texture that a later pass overwrites. */
    private static void pingPong(Studio studio) {
        int[] images = {studio.image("ping", Gl.RGBA8), studio.image("pong", Gl.RGBA8)};
        int[] targets = {studio.target("ping", images[0]), studio.target("pong", images[1])};
        studio.begin(targets[0]);
        studio.sheet("void main() { color = vec4(gl_FragCoord.x / 51.0, uv, 1.0); }", () -> {});
        for (int pass = 1; pass <= 4; pass++) {
            int source = images[(pass + 1) % 2];
            studio.begin(pass == 4 ? 0 : targets[pass % 2]);
            studio.sheet(
                    "uniform sampler2D last; void main() { color = texture(last, (gl_FragCoord.xy + vec2(1, 0)) / vec2(32, 24)) + 0.05; }",
                    () -> studio.bind("last", 0, Gl.TEXTURE_2D, source));
        }
    }
}
