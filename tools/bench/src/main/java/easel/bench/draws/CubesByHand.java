package easel.bench.draws;

import easel.mesh.MeshData;
import easel.mesh.Shapes;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import org.joml.Vector4f;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengles.GLES30;

/** The floor: {@link Cubes} in bare LWJGL, with cached locations, shared values set once, and no checks at all. */
final class CubesByHand {
    private static final int DEBUG_OUTPUT = 0x92E0;

    private final CubeField field;
    private final FloatBuffer matrix = BufferUtils.createFloatBuffer(16);
    private final int viewProjection;
    private final int model;
    private final int tint;

    CubesByHand(CubeField field) {
        this.field = field;
        GLES30.glDisable(DEBUG_OUTPUT);
        int program = GLES30.glCreateProgram();
        attach(program, GLES30.GL_VERTEX_SHADER, Cubes.VERTEX);
        attach(program, GLES30.GL_FRAGMENT_SHADER, Cubes.FRAGMENT);
        GLES30.glLinkProgram(program);
        GLES30.glUseProgram(program);
        viewProjection = GLES30.glGetUniformLocation(program, "viewProjection");
        model = GLES30.glGetUniformLocation(program, "model");
        tint = GLES30.glGetUniformLocation(program, "tint");

        MeshData cube = Shapes.cube();
        GLES30.glBindVertexArray(GLES30.glGenVertexArrays());
        feed(0, 3, cube.positions());
        feed(2, 2, cube.uvs());
        short[] indices = new short[cube.indices().length];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = (short) cube.indices()[i];
        }
        GLES30.glBindBuffer(GLES30.GL_ELEMENT_ARRAY_BUFFER, GLES30.glGenBuffers());
        GLES30.glBufferData(GLES30.GL_ELEMENT_ARRAY_BUFFER, indices, GLES30.GL_STATIC_DRAW);

        GLES30.glBindTexture(GLES30.GL_TEXTURE_2D, GLES30.glGenTextures());
        ByteBuffer texels = BufferUtils.createByteBuffer(16).put(field.texels).flip();
        GLES30.glTexImage2D(
                GLES30.GL_TEXTURE_2D, 0, GLES30.GL_RGBA8, 2, 2, 0, GLES30.GL_RGBA, GLES30.GL_UNSIGNED_BYTE, texels);
        GLES30.glTexParameteri(GLES30.GL_TEXTURE_2D, GLES30.GL_TEXTURE_MIN_FILTER, GLES30.GL_NEAREST);
        GLES30.glTexParameteri(GLES30.GL_TEXTURE_2D, GLES30.GL_TEXTURE_MAG_FILTER, GLES30.GL_NEAREST);
        GLES30.glTexParameteri(GLES30.GL_TEXTURE_2D, GLES30.GL_TEXTURE_WRAP_S, GLES30.GL_CLAMP_TO_EDGE);
        GLES30.glTexParameteri(GLES30.GL_TEXTURE_2D, GLES30.GL_TEXTURE_WRAP_T, GLES30.GL_CLAMP_TO_EDGE);

        GLES30.glBindFramebuffer(GLES30.GL_FRAMEBUFFER, GLES30.glGenFramebuffers());
        target(GLES30.GL_COLOR_ATTACHMENT0, GLES30.GL_RGBA8);
        target(GLES30.GL_DEPTH_STENCIL_ATTACHMENT, GLES30.GL_DEPTH24_STENCIL8);
        GLES30.glViewport(0, 0, Cubes.SIZE, Cubes.SIZE);
        GLES30.glClearColor(0, 0, 0, 1);
        GLES30.glEnable(GLES30.GL_DEPTH_TEST);
        GLES30.glEnable(GLES30.GL_CULL_FACE);
    }

    void draw() {
        GLES30.glClear(GLES30.GL_COLOR_BUFFER_BIT | GLES30.GL_DEPTH_BUFFER_BIT | GLES30.GL_STENCIL_BUFFER_BIT);
        GLES30.glUniformMatrix4fv(viewProjection, false, field.viewProjection.get(matrix));
        for (int i = 0; i < field.models.length; i++) {
            GLES30.glUniformMatrix4fv(model, false, field.models[i].get(matrix));
            Vector4f color = field.tints[i];
            GLES30.glUniform4f(tint, color.x, color.y, color.z, color.w);
            GLES30.glDrawElements(GLES30.GL_TRIANGLES, 36, GLES30.GL_UNSIGNED_SHORT, 0);
        }
    }

    byte[] pixels() {
        ByteBuffer read = BufferUtils.createByteBuffer(4 * Cubes.SIZE * Cubes.SIZE);
        GLES30.glReadPixels(0, 0, Cubes.SIZE, Cubes.SIZE, GLES30.GL_RGBA, GLES30.GL_UNSIGNED_BYTE, read);
        byte[] pixels = new byte[read.remaining()];
        read.get(pixels);
        return pixels;
    }

    private static void attach(int program, int stage, String source) {
        int shader = GLES30.glCreateShader(stage);
        GLES30.glShaderSource(shader, source);
        GLES30.glCompileShader(shader);
        GLES30.glAttachShader(program, shader);
    }

    private static void feed(int location, int size, float[] values) {
        GLES30.glBindBuffer(GLES30.GL_ARRAY_BUFFER, GLES30.glGenBuffers());
        GLES30.glBufferData(GLES30.GL_ARRAY_BUFFER, values, GLES30.GL_STATIC_DRAW);
        GLES30.glVertexAttribPointer(location, size, GLES30.GL_FLOAT, false, 0, 0);
        GLES30.glEnableVertexAttribArray(location);
    }

    private static void target(int point, int format) {
        int renderbuffer = GLES30.glGenRenderbuffers();
        GLES30.glBindRenderbuffer(GLES30.GL_RENDERBUFFER, renderbuffer);
        GLES30.glRenderbufferStorage(GLES30.GL_RENDERBUFFER, format, Cubes.SIZE, Cubes.SIZE);
        GLES30.glFramebufferRenderbuffer(GLES30.GL_FRAMEBUFFER, point, GLES30.GL_RENDERBUFFER, renderbuffer);
    }
}
