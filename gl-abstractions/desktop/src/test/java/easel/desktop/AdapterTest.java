package easel.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import easel.desktop.gl.LwjglGl;
import easel.gl.EaselException;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.GlslType;
import easel.gl.Rule;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.opengles.GLES30;
import org.lwjgl.opengles.KHRDebug;

/** Raw calls on each kind of context: wherever a driver differs from WebGL2, the adapter must hide it. */
@ParameterizedClass
@EnumSource(ContextKind.class)
class AdapterTest {
    @Parameter
    ContextKind kind;

    private GlContext context;
    private LwjglGl gl;
    private RawGl raw;

    @BeforeEach
    void open() {
        context = GlContext.headless(kind);
        gl = context.gl();
        raw = new RawGl(gl);
    }

    @AfterEach
    void leavesNoDriverError() {
        try {
            gl.endFrame();
        } finally {
            context.close();
        }
    }

    @Test
    void isOfTheKindAskedFor() {
        if (kind == ContextKind.ES) {
            assertThat(gl.capabilities().version()).startsWith("OpenGL ES 3");
        } else {
            assertThat(GLES30.glGetInteger(0x9126))
                    .as("CONTEXT_PROFILE_MASK, where 1 is core")
                    .isEqualTo(1);
        }
    }

    @Test
    void rowsOfPixelsHaveNoPadding() {
        int texture = raw.target(Gl.R8, 3, 2);
        gl.bindTexture(Gl.TEXTURE_2D, texture);
        gl.texSubImage2D(Gl.TEXTURE_2D, 0, 0, 0, 3, 2, Gl.RED, Gl.UNSIGNED_BYTE, new byte[] {1, 2, 3, 4, 5, 6, 99});
        byte[] read = {0, 0, 0, 0, 0, 0, 77};
        gl.readPixels(0, 0, 3, 2, Gl.RED, Gl.UNSIGNED_BYTE, read);
        assertThat(read).containsExactly(1, 2, 3, 4, 5, 6, 77);
    }

    @Test
    void buffersStartAtZeroAndReadBackInEveryKindOfArray() {
        gl.bindBuffer(Gl.ARRAY_BUFFER, gl.createBuffer());
        int[] ones = new int[100_000];
        Arrays.fill(ones, -1);
        gl.bufferData(Gl.ARRAY_BUFFER, ones, Gl.DYNAMIC_DRAW);
        gl.bufferData(Gl.ARRAY_BUFFER, 4 * ones.length, Gl.DYNAMIC_DRAW);
        gl.getBufferSubData(Gl.ARRAY_BUFFER, 0, ones);
        assertThat(ones).containsOnly(0);

        gl.bufferSubData(Gl.ARRAY_BUFFER, 4, new float[] {9, 1.5f, 9}, 1, 1);
        gl.bufferSubData(Gl.ARRAY_BUFFER, 8, new short[] {9, 0x0102, 9}, 1, 1);
        gl.bufferSubData(Gl.ARRAY_BUFFER, 10, new byte[] {9, 9, 3}, 2, 1);
        float[] floats = new float[2];
        short[] shorts = new short[2];
        byte[] bytes = new byte[4];
        gl.getBufferSubData(Gl.ARRAY_BUFFER, 0, floats);
        gl.getBufferSubData(Gl.ARRAY_BUFFER, 8, shorts);
        gl.getBufferSubData(Gl.ARRAY_BUFFER, 8, bytes);
        gl.getBufferSubData(Gl.ARRAY_BUFFER, 8, new byte[0]);
        assertThat(floats).containsExactly(0, 1.5f);
        assertThat(shorts).containsExactly((short) 0x0102, (short) 3);
        assertThat(bytes).containsExactly(2, 1, 3, 0);
    }

    @Test
    void theTopIndexOfEachTypeRestartsThePrimitive() {
        raw.target(Gl.RGBA8, 3, 1);
        // Unrestarted, the strip would join the first and last pixel through the middle one.
        raw.use("""
                void main() {
                    float x = gl_VertexID > 7 ? 0.0 : float[](-1.0, -1.0, -0.4, -0.4, 0.4, 0.4, 1.0, 1.0)[gl_VertexID];
                    gl_Position = vec4(x, gl_VertexID % 2 == 0 ? -1.0 : 1.0, 0, 1);
                }""", "void main() { color = vec4(1); }");
        gl.bindBuffer(Gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
        Object[] indices = {
            new byte[] {0, 1, 2, 3, -1, 4, 5, 6, 7},
            new short[] {0, 1, 2, 3, -1, 4, 5, 6, 7},
            new int[] {0, 1, 2, 3, -1, 4, 5, 6, 7}
        };
        int[] types = {Gl.UNSIGNED_BYTE, Gl.UNSIGNED_SHORT, Gl.UNSIGNED_INT};
        for (int i = 0; i < types.length; i++) {
            gl.bufferData(Gl.ELEMENT_ARRAY_BUFFER, indices[i], Gl.STATIC_DRAW);
            gl.clear(Gl.COLOR_BUFFER_BIT);
            gl.drawElements(Gl.TRIANGLE_STRIP, 9, types[i], 0);
            assertThat(new int[] {raw.pixel(0, 0)[0], raw.pixel(1, 0)[0], raw.pixel(2, 0)[0]})
                    .containsExactly(255, 0, 255);
        }
    }

    @Test
    void blocksAreStd140WithoutSayingSo() {
        int program = raw.useFragment("""
                uniform Block { float first[2]; float after; };
                void main() { color = vec4(first[1], after, 0, 1); }""");
        int[] offsets = new int[2];
        for (int i = 0; i < 2; i++) {
            offsets[i] = gl.getActiveUniformi(program, i, Gl.UNIFORM_OFFSET);
        }
        assertThat(offsets).containsExactlyInAnyOrder(0, 32);
    }

    @Test
    void compileErrorsKeepTheirLines() {
        int shader = gl.createShader(Gl.VERTEX_SHADER);
        gl.shaderSource(
                shader, "#version 300 es // é\r\n#extension all : warn\n#define A \\\n 1\nvoid main() { oops; }");
        gl.compileShader(shader);
        // Mesa writes 0:5(15), and NVIDIA 0(5).
        assertThat(gl.getShaderInfoLog(shader))
                .containsPattern("^0(:5\\(|\\(5\\))")
                .contains("oops");
    }

    @Test
    void aDriversLogHasTheShadersOwnNamesAndLines() {
        int shader = gl.createShader(Gl.VERTEX_SHADER);
        gl.shaderSource(shader, """
                #version 300 es
                #pragma STDGL invariant(all)
                float many[40]; /* a comment
                of two lines */ uniform float packed;
                #line 70 2
                void f(out float x) { float y;
                    packed = 1.0;
                }
                void main() {}""");
        gl.compileShader(shader);
        assertThat(gl.getShaderInfoLog(shader))
                .containsPattern("(?m)^\\d(:71\\(|\\(71\\))")
                .containsPattern("\\bpacked\\b");
    }

    @Test
    void whatOnlyGlslEsHasWorksEverywhere() {
        raw.target(Gl.RGBA8, 1, 1);
        raw.useFragment("""
                precision highp sampler3D;
                uniform float zero;
                uniform highp uint none;
                void main() {
                #if defined(GL_ES) && __VERSION__ == 300 \\
                        && GL_FRAGMENT_PRECISION_HIGH == 1
                    bool halves = packHalf2x16(vec2(1.5, -0.00001) + zero) == 0x80A83E00u
                            && packHalf2x16(vec2(65504.0, 1e9) + zero) == 0x7C007BFFu
                            && unpackHalf2x16(0xC5000001u + none) == vec2(exp2(-24.0), -5.0);
                    bool snorms = packSnorm2x16(vec2(2.0, -0.25) + zero) == 0xE0007FFFu
                            && unpackSnorm2x16(0x80007FFFu + none) == vec2(1.0, -1.0);
                    color = vec4(halves, snorms, gl_MaxFragmentInputVectors >= 15, 1);
                #endif
                }""");
        raw.fill();
        assertThat(raw.pixel(0, 0)).containsExactly(255, 255, 255, 255);
    }

    @Test
    void uniformsOfEveryShapeArrive() {
        raw.target(Gl.RGBA8, 1, 1);
        for (GlslType type : GlslType.values()) {
            if (type.textureTarget() != 0) {
                continue;
            }
            String last = type.columns() > 1 ? "[" + (type.columns() - 1) + "]" : "";
            last += type.rows() > 1 ? "[" + (type.rows() - 1) + "]" : "";
            String name = type.name().toLowerCase();
            int program = raw.useFragment(
                    "uniform " + name + " u[2]; void main() { color = vec4(float(u[1]" + last + ") / 255.0); }");
            int length = 2 * type.components();
            int location = gl.getUniformLocation(program, "u");
            if (name.matches("float|vec.|mat.*")) {
                float[] values = new float[length + 5];
                values[length - 1] = 7;
                gl.uniformfv(location, type, values, length);
            } else {
                int[] values = new int[length + 5];
                values[length - 1] = 7;
                gl.uniformiv(location, type, values, length);
            }
            raw.fill();
            assertThat(raw.pixel(0, 0)[0]).as(name).isEqualTo(name.startsWith("b") ? 1 : 7);
        }
    }

    @Test
    void everyFormatOfEveryKindOfTextureCanBeBlanked() {
        for (Format format : Format.values()) {
            for (int target : new int[] {Gl.TEXTURE_2D, Gl.TEXTURE_CUBE_MAP, Gl.TEXTURE_2D_ARRAY, Gl.TEXTURE_3D}) {
                gl.bindTexture(target, gl.createTexture());
                if (target == Gl.TEXTURE_2D || target == Gl.TEXTURE_CUBE_MAP) {
                    gl.texStorage2D(target, 3, format.internalFormat(), 5, 5);
                } else if (target == Gl.TEXTURE_2D_ARRAY || !format.hasDepth()) {
                    gl.texStorage3D(target, 3, format.internalFormat(), 5, 3, 4);
                }
                assertThat(gl.getError()).as("%s on %x", format, target).isZero();
            }
        }
    }

    @Test
    void newDepthTexturesHoldOneInEveryLevelAndLayer() {
        raw.target(Gl.RGBA8, 1, 1);
        raw.useFragment("""
                uniform highp sampler2DArray depth;
                void main() {
                    color = vec4(texelFetch(depth, ivec3(600, 600, 1), 0).r, texelFetch(depth, ivec3(0, 0, 1), 9).r, 0, 0);
                }""");
        for (Format format : Format.values()) {
            if (format.hasDepth()) {
                gl.bindTexture(Gl.TEXTURE_2D_ARRAY, gl.createTexture());
                gl.texStorage3D(Gl.TEXTURE_2D_ARRAY, 10, format.internalFormat(), 601, 601, 2);
                gl.texParameteri(Gl.TEXTURE_2D_ARRAY, Gl.TEXTURE_MIN_FILTER, Gl.NEAREST_MIPMAP_NEAREST);
                gl.texParameteri(Gl.TEXTURE_2D_ARRAY, Gl.TEXTURE_MAG_FILTER, Gl.NEAREST);
                raw.fill();
                assertThat(raw.pixel(0, 0)).as(format.name()).containsExactly(255, 255, 0, 0);
            }
        }
    }

    @Test
    void newDepthRenderbuffersHoldOneWhateverTheStateAndLeaveItAlone() {
        raw.target(Gl.RGBA8, 1, 1);
        int framebuffer = GLES30.glGetInteger(GLES30.GL_DRAW_FRAMEBUFFER_BINDING);
        gl.enable(Gl.SCISSOR_TEST);
        gl.scissor(0, 0, 0, 0);
        gl.enable(Gl.RASTERIZER_DISCARD);
        gl.depthMask(false);
        gl.stencilMask(5);
        gl.colorMask(true, false, true, false);
        int depth = gl.createRenderbuffer();
        gl.bindRenderbuffer(Gl.RENDERBUFFER, depth);
        gl.renderbufferStorage(Gl.RENDERBUFFER, Gl.DEPTH24_STENCIL8, 1, 1);

        assertThat(GLES30.glGetInteger(GLES30.GL_DRAW_FRAMEBUFFER_BINDING)).isEqualTo(framebuffer);
        assertThat(GLES30.glIsEnabled(Gl.SCISSOR_TEST) && GLES30.glIsEnabled(Gl.RASTERIZER_DISCARD))
                .isTrue();
        assertThat(GLES30.glGetBoolean(GLES30.GL_DEPTH_WRITEMASK)).isFalse();
        assertThat(GLES30.glGetInteger(GLES30.GL_STENCIL_WRITEMASK)).isEqualTo(5);

        gl.framebufferRenderbuffer(Gl.FRAMEBUFFER, Gl.DEPTH_STENCIL_ATTACHMENT, Gl.RENDERBUFFER, depth);
        gl.disable(Gl.SCISSOR_TEST);
        gl.disable(Gl.RASTERIZER_DISCARD);
        gl.enable(Gl.DEPTH_TEST);
        raw.useFragment("void main() { gl_FragDepth = 0.999; color = vec4(1); }");
        raw.fill();
        assertThat(raw.pixel(0, 0)).containsExactly(255, 0, 255, 0);
    }

    @Test
    void srgbAttachmentsEncodeAndFramebufferZeroDoesNot() {
        raw.useFragment("void main() { color = vec4(0.2); }");
        raw.target(Gl.SRGB8_ALPHA8, 1, 1);
        raw.fill();
        assertThat(raw.pixel(0, 0)[0]).isBetween(123, 125);

        gl.deleteFramebuffer(GLES30.glGetInteger(GLES30.GL_DRAW_FRAMEBUFFER_BINDING));
        assertThat(GLES30.glIsEnabled(0x8DB9)).as("FRAMEBUFFER_SRGB").isFalse();
        raw.fill();
        assertThat(raw.pixel(0, 0)[0]).isEqualTo(51);
    }

    @Test
    void vertexArrayZeroOutlivesTheBoundOne() {
        raw.target(Gl.RGBA8, 3, 3);
        raw.use(
                "void main() { gl_Position = vec4(0, 0, 0, 1); gl_PointSize = 3.0; }",
                "void main() { color = vec4(1); }");
        int vertexArray = gl.createVertexArray();
        gl.bindVertexArray(vertexArray);
        gl.deleteVertexArray(vertexArray);
        gl.drawArrays(Gl.POINTS, 0, 1);
        assertThat(raw.pixel(0, 0)[0]).as("the corner of a wide point").isEqualTo(255);
    }

    @Test
    void queriesOfEveryKindAnswerAndEndWhenDeleted() {
        raw.target(Gl.RGBA8, 1, 1);
        raw.useFragment("void main() { color = vec4(1); }");
        int abandoned = gl.createQuery();
        gl.beginQuery(Gl.ANY_SAMPLES_PASSED_CONSERVATIVE, abandoned);
        gl.deleteQuery(abandoned);
        assertThat(gl.capabilities().timerQueries()).isTrue();
        for (int target : new int[] {Gl.ANY_SAMPLES_PASSED_CONSERVATIVE, Gl.ANY_SAMPLES_PASSED, Gl.TIME_ELAPSED}) {
            int query = gl.createQuery();
            gl.beginQuery(target, query);
            raw.fill();
            gl.endQuery(target);
            gl.finish();
            assertThat(gl.getQueryObjecti(query, Gl.QUERY_RESULT)).isPositive();
        }
        assertThat(gl.getInteger(Gl.GPU_DISJOINT)).isZero();
    }

    @Test
    void labelsWaitForTheirObjectsAndNothingIsTooLongOrTooDeep() {
        int texture = gl.createTexture();
        gl.objectLabel(Gl.TEXTURE, texture, "café");
        gl.bindTexture(Gl.TEXTURE_2D, texture);
        gl.objectLabel(Gl.PROGRAM, gl.createProgram(), "語".repeat(100_000));
        for (int i = 0; i < 200; i++) {
            gl.pushDebugGroup("語".repeat(i * 100));
        }
        for (int i = 0; i < 200; i++) {
            gl.popDebugGroup();
        }
        gl.endFrame();
        assertThat(KHRDebug.glGetObjectLabelKHR(Gl.TEXTURE, texture, 99))
                .isEqualTo(kind == ContextKind.CORE_4_1 ? "" : "café");
    }

    @Test
    void aDriverErrorIsThrownOnceAtTheEndOfTheFrame() {
        gl.viewport(0, 0, -1, -1);
        gl.enable(12345);
        assertThatThrownBy(gl::endFrame).isInstanceOfSatisfying(EaselException.class, error -> {
            assertThat(error.rule()).isEqualTo(Rule.DRIVER_ERROR);
            assertThat(error.what()).contains("INVALID_VALUE");
        });
    }

    @Test
    void theHotCallsAllocateNothing() {
        int texture = raw.target(Gl.RGBA8, 1, 1);
        int program = raw.useFragment("uniform mat4 m; uniform int i; void main() { color = m[i]; }");
        int matrix = gl.getUniformLocation(program, "m");
        int whole = gl.getUniformLocation(program, "i");
        gl.bindBuffer(Gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
        gl.bufferData(Gl.ELEMENT_ARRAY_BUFFER, 64, Gl.DYNAMIC_DRAW);
        float[] floats = new float[16];
        int[] ints = new int[1];
        byte[] bytes = new byte[4];
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int frame = 0; frame < 20; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            gl.pushDebugGroup("pass");
            gl.bindTexture(Gl.TEXTURE_2D, texture);
            gl.texSubImage2D(Gl.TEXTURE_2D, 0, 0, 0, 1, 1, Gl.RGBA, Gl.UNSIGNED_BYTE, bytes);
            gl.bufferSubData(Gl.ELEMENT_ARRAY_BUFFER, 0, ints, 0, 1);
            gl.uniformMatrix4fv(matrix, floats);
            gl.uniform1iv(whole, ints);
            gl.clearBufferfv(Gl.COLOR, 0, floats);
            gl.drawElements(Gl.TRIANGLES, 3, Gl.UNSIGNED_SHORT, 0);
            gl.drawArrays(Gl.TRIANGLES, 0, 3);
            gl.popDebugGroup();
            gl.endFrame();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}
