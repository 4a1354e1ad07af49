package easel.conformance.techniques;

import static org.assertj.core.api.Assertions.assertThat;

import easel.Attribute;
import easel.Gpu;
import easel.Pipeline;
import easel.Primitive;
import easel.Shader;
import easel.VertexBuffer;
import easel.VertexInput;
import easel.mesh.Mesh;
import easel.mesh.MeshData;
import easel.model.Clip;
import easel.model.JointTexture;
import easel.model.ModelData;
import easel.model.Node;
import easel.model.Pose;
import easel.model.Track;
import org.joml.Matrix4f;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Captures what the sample's vertex shader makes of the fox. The expected places come from the clips' keys alone, with
 * no Pose, no matrices and no inverse bind matrices.
 */
class SkinningTest {
    private static OpenSample sample;
    private static Pose pose;
    private static ModelData fox;
    private static MeshData mesh;

    @BeforeAll
    static void open() throws Exception {
        sample = new OpenSample("skinning", 64, 36);
        pose = sample.get(Pose.class, "pose");
        fox = pose.model();
        mesh = fox.meshes().get(0);
    }

    @AfterAll
    static void close() {
        sample.close();
    }

    @ParameterizedTest
    @CsvSource({"2.01, 0", "0.13, 1", "5.37, 1", "0.41, 0.35"})
    void skinnedVerticesMatchTheCpu(float seconds, float walking) throws Exception {
        JointTexture joints = sample.get(JointTexture.class, "joints");
        joints.update(pose.sample(fox.clip("Idle"), seconds).blend(fox.clip("Walk"), seconds, walking));
        float[] skinned = capture(joints);

        double worstError = 0;
        double farthestMove = 0;
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            Vector3d rest = vector(mesh.positions(), 3 * vertex);
            Vector3d expected = new Vector3d();
            for (int i = 4 * vertex; i < 4 * vertex + 4 && mesh.weights()[i] > 0; i++) {
                Node joint = fox.joints().get((int) mesh.joints()[i]).node();
                expected.fma(mesh.weights()[i], carried(rest, joint, seconds, walking));
            }
            worstError = Math.max(worstError, expected.distance(vector(skinned, 3 * vertex)));
            farthestMove = Math.max(farthestMove, expected.distance(rest));
        }
        assertThat(farthestMove).as("meters from rest").isGreaterThan(0.1);
        assertThat(worstError).as("meters from the CPU's place").isLessThan(1e-4);
    }

    private static float[] capture(JointTexture joints) {
        Gpu gpu = sample.gpu();
        Pipeline skin =
                Pipeline.capturing(gpu, Shader.load(gpu, "skin.vert"), Shader.load(gpu, "skin.frag"), "worldPoint");
        skin.setTexture("jointMatrices", joints.texture());
        skin.setMat4("model", new Matrix4f());
        skin.setMat4("viewProjection", new Matrix4f());
        skin.setBool("showWeights", false);
        skin.setBool("isShadow", false);
        VertexInput points = VertexInput.create(gpu)
                .primitive(Primitive.POINTS)
                .perVertex(VertexBuffer.of(gpu, mesh.positions()), Attribute.vec3(Mesh.POSITION))
                .perVertex(VertexBuffer.of(gpu, mesh.normals()), Attribute.vec3(Mesh.NORMAL))
                .perVertex(VertexBuffer.of(gpu, mesh.colors()), Attribute.vec4(Mesh.COLOR))
                .perVertex(VertexBuffer.of(gpu, mesh.joints()), Attribute.vec4(Mesh.JOINTS))
                .perVertex(VertexBuffer.of(gpu, mesh.weights()), Attribute.vec4(Mesh.WEIGHTS));
        VertexBuffer output = VertexBuffer.ofFloats(gpu, 3 * mesh.vertexCount());
        skin.capture(points, output);
        return output.readFloats();
    }

    /** Where one joint takes a point. The fox's joints are only moved at rest, and neither turned nor scaled. */
    private static Vector3d carried(Vector3d rest, Node joint, float seconds, float walking) {
        Vector3d point = new Vector3d(rest);
        for (Node node = joint; node != null; node = node.parent()) {
            point.sub(node.translation());
        }
        for (Node node = joint; node != null; node = node.parent()) {
            Local local = Local.of(node, fox.clip("Idle"), seconds);
            local.approach(Local.of(node, fox.clip("Walk"), seconds), walking);
            point.mul(local.scale).rotate(local.rotation).add(local.translation);
        }
        return point;
    }

    private static Vector3d vector(float[] values, int at) {
        return new Vector3d(values[at], values[at + 1], values[at + 2]);
    }

    private record Local(Vector3d translation, Quaterniond rotation, Vector3d scale) {
        static Local of(Node node, Clip clip, float seconds) {
            float time = seconds % clip.duration();
            Local local = new Local(new Vector3d(node.translation()), new Quaterniond(), new Vector3d(1));
            for (Track track : clip.tracks()) {
                if (track.node() == node && track.times().length > 1) {
                    local.follow(track, time);
                }
            }
            return local;
        }

        void follow(Track track, float time) {
            float[] times = track.times();
            float[] keys = track.values();
            int key = 0;
            while (times[key + 1] < time) {
                key++;
            }
            double fraction = (time - times[key]) / (times[key + 1] - times[key]);
            switch (track.property()) {
                case TRANSLATION -> vector(keys, 3 * key).lerp(vector(keys, 3 * key + 3), fraction, translation);
                case SCALE -> vector(keys, 3 * key).lerp(vector(keys, 3 * key + 3), fraction, scale);
                case ROTATION -> turn(keys, 4 * key).slerp(turn(keys, 4 * key + 4), fraction, rotation);
            }
        }

        void approach(Local other, float fraction) {
            translation.lerp(other.translation, fraction);
            rotation.slerp(other.rotation, fraction).normalize();
            scale.lerp(other.scale, fraction);
        }

        private static Quaterniond turn(float[] keys, int at) {
            return new Quaterniond(keys[at], keys[at + 1], keys[at + 2], keys[at + 3]);
        }
    }
}
