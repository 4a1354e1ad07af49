package easel.bench.desktop;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.ScreenUtils;
import easel.bench.measure.SceneFiles;
import easel.bench.scenes.Field;
import easel.mesh.MeshData;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** The work, in libGDX. Each method sets it up, and returns what draws a frame. */
final class LibGdxFrames {
    private final Field field;
    private final PerspectiveCamera camera = new PerspectiveCamera(Field.FIELD_OF_VIEW_DEGREES, 1, 1);
    private final Texture[] textures;

    LibGdxFrames(Field field) {
        this.field = field;
        camera.near = Field.NEAR;
        camera.far = Field.FAR;
        camera.position.set(0, 0, Field.EYE_DISTANCE);
        camera.update();
        textures = Arrays.stream(field.textures)
                .map(texels -> new Texture(pixmap(2, texels)))
                .toArray(Texture[]::new);
    }

    Runnable frame() {
        return switch (field.work) {
            case INSTANCES -> instances();
            case STREAMING -> streaming();
            case PASSES -> passes();
            default -> cubes();
        };
    }

    private Runnable cubes() {
        ShaderProgram[] programs = new ShaderProgram[field.pipelines];
        Arrays.setAll(programs, number -> program("cube.vert", "cube.frag"));
        Mesh[] meshes = meshes(position(), new VertexAttribute(Usage.TextureCoordinates, 2, "uv"));
        Matrix4 model = new Matrix4();
        return () -> {
            beginOpaque();
            for (ShaderProgram program : programs) {
                program.bind();
                program.setUniformMatrix("viewProjection", camera.combined);
                program.setUniformi("albedo", 0);
            }
            int bound = programs.length - 1;
            for (Field.Cube cube : field.cubes) {
                ShaderProgram program = programs[cube.pipeline()];
                if (cube.pipeline() != bound) {
                    bound = cube.pipeline();
                    program.bind();
                }
                Vector4f tint = cube.tint();
                textures[cube.texture()].bind(0);
                program.setUniformMatrix("model", place(cube, model));
                program.setUniformf("tint", tint.x, tint.y, tint.z, tint.w);
                meshes[cube.mesh()].render(program, GL20.GL_TRIANGLES);
            }
        };
    }

    private Runnable instances() {
        ShaderProgram program = program("instance.vert", "shade.frag");
        Mesh triangle = new Mesh(true, 3, 0, position()).setVertices(field.triangle);
        triangle.enableInstancedRendering(false, field.count, new VertexAttribute(Usage.Generic, 4, "placeAndGray"));
        return () -> {
            beginOpaque();
            triangle.setInstanceData(field.instances);
            program.bind();
            program.setUniformMatrix("viewProjection", camera.combined);
            triangle.render(program, GL20.GL_TRIANGLES);
        };
    }

    private Runnable streaming() {
        Runnable copy = copier();
        byte[] picture = field.picture();
        Pixmap staged = pixmap(field.count, picture);
        Texture texture = new Texture(field.count, field.count, Pixmap.Format.RGBA8888);
        return () -> {
            staged.getPixels().put(0, picture);
            texture.draw(staged, 0, 0);
            copy.run();
        };
    }

    private Runnable passes() {
        Runnable copy = copier();
        FrameBuffer[] targets = new FrameBuffer[field.count - 1];
        Arrays.setAll(targets, number -> new FrameBuffer(Pixmap.Format.RGBA8888, Field.SIZE, Field.SIZE, false));
        return () -> {
            textures[0].bind(0);
            for (FrameBuffer target : targets) {
                target.begin();
                copy.run();
                target.end();
                target.getColorBufferTexture().bind(0);
            }
            copy.run();
        };
    }

    /** Clears the target, and copies the bound texture to it. */
    private Runnable copier() {
        ShaderProgram program = program("copy.vert", "copy.frag");
        Mesh triangle = new Mesh(true, 3, 0, position()).setVertices(field.triangle);
        return () -> {
            ScreenUtils.clear(Color.BLACK);
            program.bind();
            triangle.render(program, GL20.GL_TRIANGLES);
        };
    }

    private static void beginOpaque() {
        ScreenUtils.clear(Color.BLACK, true);
        Gdx.gl.glEnable(GL20.GL_DEPTH_TEST);
        Gdx.gl.glEnable(GL20.GL_CULL_FACE);
    }

    private Mesh[] meshes(VertexAttribute position, VertexAttribute uv) {
        Mesh[] meshes = new Mesh[field.meshes.length];
        for (int i = 0; i < meshes.length; i++) {
            MeshData data = field.meshes[i];
            float[] vertices = new float[5 * data.vertexCount()];
            for (int vertex = 0; vertex < data.vertexCount(); vertex++) {
                System.arraycopy(data.positions(), 3 * vertex, vertices, 5 * vertex, 3);
                System.arraycopy(data.uvs(), 2 * vertex, vertices, 5 * vertex + 3, 2);
            }
            meshes[i] = new Mesh(true, data.vertexCount(), data.indices().length, position, uv)
                    .setVertices(vertices)
                    .setIndices(BareGl.shortIndices(data));
        }
        return meshes;
    }

    private static VertexAttribute position() {
        return new VertexAttribute(Usage.Position, 3, "position");
    }

    private static Matrix4 place(Field.Cube cube, Matrix4 model) {
        Vector3f position = cube.position();
        return model.setToRotationRad(0, 1, 0, cube.angle()).setTranslation(position.x, position.y, position.z);
    }

    private static ShaderProgram program(String vertex, String fragment) {
        return new ShaderProgram(SceneFiles.shader(vertex), SceneFiles.shader(fragment));
    }

    private static Pixmap pixmap(int side, byte[] rgba) {
        Pixmap pixmap = new Pixmap(side, side, Pixmap.Format.RGBA8888);
        pixmap.getPixels().put(0, rgba);
        return pixmap;
    }
}
