package easel.bench.desktop;

import easel.bench.scenes.Field;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector4f;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengles.GLES30;

/** The floor: bare LWJGL, with cached locations, shared values set once, nothing bound twice, and no checks at all. */
final class ByHand {
    private static final int ALL_BUFFERS =
            GLES30.GL_COLOR_BUFFER_BIT | GLES30.GL_DEPTH_BUFFER_BIT | GLES30.GL_STENCIL_BUFFER_BIT;
    private static final int CUBE_INDICES = 36;

    private final Field field;
    private final Matrix4f model = new Matrix4f();
    private final int screen = BareGl.screen();
    private final FloatBuffer matrix = BufferUtils.createFloatBuffer(16);

    private ByHand(Field field) {
        this.field = field;
    }

    /** Sets the work up on the current context, and returns what draws a frame of it. */
    static Runnable frameOf(Field field) {
        ByHand gl = new ByHand(field);
        return switch (field.work) {
            case CUBES, SHUFFLED -> gl.cubes();
            case INSTANCES -> gl.instances();
            case BLOCKS -> gl.blocks();
            case STREAMING -> gl.streaming();
            case PASSES -> gl.passes();
        };
    }

    private Runnable cubes() {
        int[] programs = IntStream.range(0, field.pipelines)
                .map(number -> BareGl.program("cube.vert", "cube.frag"))
                .toArray();
        int[] viewProjections = locations(programs, "viewProjection");
        int[] models = locations(programs, "model");
        int[] tints = locations(programs, "tint");
        int[] textures =
                Arrays.stream(field.textures).mapToInt(BareGl::smallTexture).toArray();
        int[] meshes = Arrays.stream(field.meshes).mapToInt(BareGl::mesh).toArray();
        return () -> {
            GLES30.glClear(ALL_BUFFERS);
            long cameraSet = 0;
            int program = -1;
            int texture = -1;
            int mesh = -1;
            for (Field.Cube cube : field.cubes) {
                if (cube.pipeline() != program) {
                    program = cube.pipeline();
                    GLES30.glUseProgram(programs[program]);
                    if ((cameraSet & 1L << program) == 0) {
                        cameraSet |= 1L << program;
                        GLES30.glUniformMatrix4fv(viewProjections[program], false, field.viewProjection.get(matrix));
                    }
                }
                if (cube.texture() != texture) {
                    texture = cube.texture();
                    GLES30.glBindTexture(GLES30.GL_TEXTURE_2D, textures[texture]);
                }
                if (cube.mesh() != mesh) {
                    mesh = cube.mesh();
                    GLES30.glBindVertexArray(meshes[mesh]);
                }
                Vector4f tint = cube.tint();
                GLES30.glUniformMatrix4fv(
                        models[program],
                        false,
                        model.translation(cube.position()).rotateY(cube.angle()).get(matrix));
                GLES30.glUniform4f(tints[program], tint.x, tint.y, tint.z, tint.w);
                GLES30.glDrawElements(GLES30.GL_TRIANGLES, CUBE_INDICES, GLES30.GL_UNSIGNED_SHORT, 0);
            }
        };
    }

    private Runnable instances() {
        int camera = GLES30.glGetUniformLocation(BareGl.program("instance.vert", "shade.frag"), "viewProjection");
        BareGl.feed(0, 3, field.triangle, GLES30.GL_STATIC_DRAW);
        BareGl.feed(4, 4, new float[field.instances.length], GLES30.GL_DYNAMIC_DRAW);
        GLES30.glVertexAttribDivisor(4, 1);
        FloatBuffer staged = BufferUtils.createFloatBuffer(field.instances.length);
        return () -> {
            GLES30.glClear(ALL_BUFFERS);
            GLES30.glBufferSubData(GLES30.GL_ARRAY_BUFFER, 0, staged.put(0, field.instances));
            GLES30.glUniformMatrix4fv(camera, false, field.viewProjection.get(matrix));
            GLES30.glDrawArraysInstanced(GLES30.GL_TRIANGLES, 0, 3, field.count);
        };
    }

    private Runnable blocks() {
        int camera = GLES30.glGetUniformLocation(BareGl.program("block.vert", "shade.frag"), "viewProjection");
        BareGl.mesh(field.meshes[0]);
        FloatBuffer block = BufferUtils.createFloatBuffer(20);
        GLES30.glBindBufferBase(GLES30.GL_UNIFORM_BUFFER, 0, GLES30.glGenBuffers());
        GLES30.glBufferData(GLES30.GL_UNIFORM_BUFFER, block, GLES30.GL_DYNAMIC_DRAW);
        return () -> {
            GLES30.glClear(ALL_BUFFERS);
            GLES30.glUniformMatrix4fv(camera, false, field.viewProjection.get(matrix));
            for (Field.Cube cube : field.cubes) {
                model.translation(cube.position()).rotateY(cube.angle()).get(block);
                cube.tint().get(16, block);
                GLES30.glBufferSubData(GLES30.GL_UNIFORM_BUFFER, 0, block);
                GLES30.glDrawElements(GLES30.GL_TRIANGLES, CUBE_INDICES, GLES30.GL_UNSIGNED_SHORT, 0);
            }
        };
    }

    private Runnable streaming() {
        GLES30.glDisable(GLES30.GL_DEPTH_TEST);
        BareGl.program("copy.vert", "copy.frag");
        BareGl.texture(field.count);
        byte[] picture = field.picture();
        ByteBuffer staged = BareGl.direct(picture);
        return () -> {
            GLES30.glClear(ALL_BUFFERS);
            BareGl.fill(field.count, staged.put(0, picture));
            GLES30.glDrawArrays(GLES30.GL_TRIANGLES, 0, 3);
        };
    }

    private Runnable passes() {
        GLES30.glDisable(GLES30.GL_DEPTH_TEST);
        BareGl.program("copy.vert", "copy.frag");
        int[] sources = new int[field.count];
        int[] targets = new int[field.count];
        sources[0] = BareGl.smallTexture(field.textures[0]);
        for (int i = 1; i < field.count; i++) {
            sources[i] = BareGl.texture(Field.SIZE);
            // The others' framebuffers are filtered by default, which is work for a software rasterizer.
            GLES30.glTexParameteri(GLES30.GL_TEXTURE_2D, GLES30.GL_TEXTURE_MIN_FILTER, GLES30.GL_LINEAR);
            GLES30.glTexParameteri(GLES30.GL_TEXTURE_2D, GLES30.GL_TEXTURE_MAG_FILTER, GLES30.GL_LINEAR);
            targets[i - 1] = BareGl.framebuffer(sources[i]);
        }
        targets[field.count - 1] = screen;
        return () -> {
            for (int i = 0; i < targets.length; i++) {
                GLES30.glBindFramebuffer(GLES30.GL_FRAMEBUFFER, targets[i]);
                GLES30.glClear(ALL_BUFFERS);
                GLES30.glBindTexture(GLES30.GL_TEXTURE_2D, sources[i]);
                GLES30.glDrawArrays(GLES30.GL_TRIANGLES, 0, 3);
            }
        };
    }

    private static int[] locations(int[] programs, String name) {
        return Arrays.stream(programs)
                .map(program -> GLES30.glGetUniformLocation(program, name))
                .toArray();
    }
}
