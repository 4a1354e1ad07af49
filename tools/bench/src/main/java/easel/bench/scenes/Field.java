package easel.bench.scenes;

import easel.Gpu;
import easel.Sampling;
import easel.SeededRandom;
import easel.Texture;
import easel.gl.Format;
import easel.mesh.MeshData;
import easel.mesh.Shapes;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** What every contender draws. All but the cubes' model matrices is worked out beforehand. */
public final class Field {
    /** The picture's side, in pixels. */
    public static final int SIZE = 64;

    public static final float FIELD_OF_VIEW_DEGREES = 45;
    public static final float EYE_DISTANCE = 30;
    public static final float NEAR = 1;
    public static final float FAR = 100;

    public final Work work;
    public final int count;
    public final Matrix4f viewProjection = new Matrix4f()
            .perspective((float) Math.toRadians(FIELD_OF_VIEW_DEGREES), 1, NEAR, FAR)
            .translate(0, 0, -EYE_DISTANCE);
    public final float[] triangle = {-1, -1, 0, 1, -1, 0, 0, 1, 0};
    public final int pipelines;
    /** The RGBA bytes of each 2x2 texture. */
    public final byte[][] textures;

    public final MeshData[] meshes;
    public final Cube[] cubes;
    /** A place and a gray for each instance. */
    public final float[] instances;

    /** One draw, with the numbers of its pipeline, texture and mesh. It is turned about the y axis. */
    public record Cube(int pipeline, int texture, int mesh, Vector3f position, float angle, Vector4f tint) {}

    public Field(Work work, int count) {
        this.work = work;
        this.count = count;
        SeededRandom random = new SeededRandom(1);
        boolean shuffled = work == Work.SHUFFLED;
        pipelines = shuffled ? 50 : 1;
        textures = new byte[shuffled ? 200 : 1][];
        for (int i = 0; i < textures.length; i++) {
            byte gray = (byte) (40 + i);
            textures[i] = new byte[] {-1, -1, -1, -1, gray, gray, gray, -1, gray, gray, gray, -1, -1, -1, -1, -1};
        }
        meshes = new MeshData[shuffled ? 100 : 1];
        for (int i = 0; i < meshes.length; i++) {
            meshes[i] = scaled(Shapes.cube(), 1 - i / 200f);
        }
        cubes = new Cube[work == Work.INSTANCES || work == Work.STREAMING || work == Work.PASSES ? 0 : count];
        for (int i = 0; i < cubes.length; i++) {
            cubes[i] = new Cube(
                    random.nextInt(pipelines),
                    random.nextInt(textures.length),
                    random.nextInt(meshes.length),
                    new Vector3f(random.nextFloat(-10, 10), random.nextFloat(-10, 10), random.nextFloat(-10, 10)),
                    random.nextFloat(0, 6),
                    new Vector4f(random.nextFloat(), random.nextFloat(), random.nextFloat(), 1));
        }
        instances = new float[work == Work.INSTANCES ? 4 * count : 0];
        for (int i = 0; i < instances.length; i++) {
            instances[i] = i % 4 == 3 ? random.nextFloat() : random.nextFloat(-10, 10);
        }
    }

    /** The RGBA bytes of the streamed texture. */
    public byte[] picture() {
        byte[] rgba = new byte[4 * count * count];
        for (int i = 0; i < rgba.length; i++) {
            rgba[i] = (byte) (i % 4 == 3 ? 255 : i % 251);
        }
        return rgba;
    }

    Texture texture(Gpu gpu, int number) {
        return Texture.create2D(gpu, Format.RGBA8, 2, 2, Sampling.NEAREST).upload(textures[number]);
    }

    private static MeshData scaled(MeshData mesh, float scale) {
        float[] positions = mesh.positions().clone();
        for (int i = 0; i < positions.length; i++) {
            positions[i] *= scale;
        }
        return new MeshData(positions, mesh.normals(), mesh.uvs(), mesh.tangents(), mesh.indices());
    }
}
