package easel.bench.desktop;

import easel.bench.measure.SceneFiles;
import easel.bench.scenes.Field;
import easel.mesh.MeshData;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengles.GLES30;

/** The set-up of {@link ByHand}, none of which is timed. Each method leaves what it made bound. */
final class BareGl {
    private static final int DEBUG_OUTPUT = 0x92E0;

    private BareGl() {}

    /** Turns the driver's debug output off, and returns a framebuffer like Easel's backbuffer. */
    static int screen() {
        GLES30.glDisable(DEBUG_OUTPUT);
        int framebuffer = framebuffer(texture(Field.SIZE));
        int depth = GLES30.glGenRenderbuffers();
        GLES30.glBindRenderbuffer(GLES30.GL_RENDERBUFFER, depth);
        GLES30.glRenderbufferStorage(GLES30.GL_RENDERBUFFER, GLES30.GL_DEPTH24_STENCIL8, Field.SIZE, Field.SIZE);
        GLES30.glFramebufferRenderbuffer(
                GLES30.GL_FRAMEBUFFER, GLES30.GL_DEPTH_STENCIL_ATTACHMENT, GLES30.GL_RENDERBUFFER, depth);
        GLES30.glViewport(0, 0, Field.SIZE, Field.SIZE);
        GLES30.glClearColor(0, 0, 0, 1);
        GLES30.glEnable(GLES30.GL_DEPTH_TEST);
        GLES30.glEnable(GLES30.GL_CULL_FACE);
        return framebuffer;
    }

    static int framebuffer(int texture) {
        int framebuffer = GLES30.glGenFramebuffers();
        GLES30.glBindFramebuffer(GLES30.GL_FRAMEBUFFER, framebuffer);
        GLES30.glFramebufferTexture2D(
                GLES30.GL_FRAMEBUFFER, GLES30.GL_COLOR_ATTACHMENT0, GLES30.GL_TEXTURE_2D, texture, 0);
        return framebuffer;
    }

    static int program(String vertex, String fragment) {
        int program = GLES30.glCreateProgram();
        attach(program, GLES30.GL_VERTEX_SHADER, vertex);
        attach(program, GLES30.GL_FRAGMENT_SHADER, fragment);
        GLES30.glLinkProgram(program);
        GLES30.glUseProgram(program);
        return program;
    }

    static int mesh(MeshData mesh) {
        int vertexArray = GLES30.glGenVertexArrays();
        GLES30.glBindVertexArray(vertexArray);
        feed(0, 3, mesh.positions(), GLES30.GL_STATIC_DRAW);
        feed(2, 2, mesh.uvs(), GLES30.GL_STATIC_DRAW);
        GLES30.glBindBuffer(GLES30.GL_ELEMENT_ARRAY_BUFFER, GLES30.glGenBuffers());
        GLES30.glBufferData(GLES30.GL_ELEMENT_ARRAY_BUFFER, shortIndices(mesh), GLES30.GL_STATIC_DRAW);
        return vertexArray;
    }

    static short[] shortIndices(MeshData mesh) {
        short[] indices = new short[mesh.indices().length];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = (short) mesh.indices()[i];
        }
        return indices;
    }

    static void feed(int location, int size, float[] values, int usage) {
        GLES30.glBindBuffer(GLES30.GL_ARRAY_BUFFER, GLES30.glGenBuffers());
        GLES30.glBufferData(GLES30.GL_ARRAY_BUFFER, values, usage);
        GLES30.glVertexAttribPointer(location, size, GLES30.GL_FLOAT, false, 0, 0);
        GLES30.glEnableVertexAttribArray(location);
    }

    static int texture(int side) {
        int texture = GLES30.glGenTextures();
        GLES30.glBindTexture(GLES30.GL_TEXTURE_2D, texture);
        GLES30.glTexStorage2D(GLES30.GL_TEXTURE_2D, 1, GLES30.GL_RGBA8, side, side);
        GLES30.glTexParameteri(GLES30.GL_TEXTURE_2D, GLES30.GL_TEXTURE_MIN_FILTER, GLES30.GL_NEAREST);
        GLES30.glTexParameteri(GLES30.GL_TEXTURE_2D, GLES30.GL_TEXTURE_MAG_FILTER, GLES30.GL_NEAREST);
        GLES30.glTexParameteri(GLES30.GL_TEXTURE_2D, GLES30.GL_TEXTURE_WRAP_S, GLES30.GL_CLAMP_TO_EDGE);
        GLES30.glTexParameteri(GLES30.GL_TEXTURE_2D, GLES30.GL_TEXTURE_WRAP_T, GLES30.GL_CLAMP_TO_EDGE);
        return texture;
    }

    static int smallTexture(byte[] texels) {
        int texture = texture(2);
        fill(2, direct(texels));
        return texture;
    }

    static void fill(int side, ByteBuffer rgba) {
        GLES30.glTexSubImage2D(
                GLES30.GL_TEXTURE_2D, 0, 0, 0, side, side, GLES30.GL_RGBA, GLES30.GL_UNSIGNED_BYTE, rgba);
    }

    static ByteBuffer direct(byte[] bytes) {
        return BufferUtils.createByteBuffer(bytes.length).put(bytes).flip();
    }

    static void read(ByteBuffer pixels) {
        GLES30.glReadPixels(0, 0, Field.SIZE, Field.SIZE, GLES30.GL_RGBA, GLES30.GL_UNSIGNED_BYTE, pixels);
    }

    private static void attach(int program, int stage, String file) {
        int shader = GLES30.glCreateShader(stage);
        GLES30.glShaderSource(shader, SceneFiles.shader(file));
        GLES30.glCompileShader(shader);
        GLES30.glAttachShader(program, shader);
    }
}
