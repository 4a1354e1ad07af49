package easel.conformance.techniques;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import easel.Attribute;
import easel.Gpu;
import easel.Pipeline;
import easel.Primitive;
import easel.Shader;
import easel.VertexBuffer;
import easel.VertexInput;
import easel.mesh.Mesh;
import easel.mesh.MeshData;
import easel.model.MorphTextures;
import easel.model.Part;
import easel.model.Pose;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

/** Captures what the sample's vertex shader makes of the jelly, and compares it with the sum of the targets. */
class MorphingTest {
    private static final float[] WEIGHTS = {0.75f, -0.5f, 1.25f};

    @Test
    void morphedVerticesMatchTheCpu() throws Exception {
        try (OpenSample sample = new OpenSample("morphing", 64, 36)) {
            Pose pose = sample.get(Pose.class, "pose");
            MeshData mesh = pose.model().meshes().get(0);
            pose.setMorphWeight("Smile", WEIGHTS[0])
                    .setMorphWeight("Blink", WEIGHTS[1])
                    .setMorphWeight("Squash", WEIGHTS[2]);
            float[] expected = new float[7 * mesh.vertexCount()];
            for (int i = 0; i < mesh.positions().length; i++) {
                int at = i / 3 * 7 + i % 3;
                expected[at] = mesh.positions()[i];
                expected[at + 4] = mesh.normals()[i];
                expected[i / 3 * 7 + 3] = 1;
                for (int target = 0; target < WEIGHTS.length; target++) {
                    expected[at] +=
                            WEIGHTS[target] * mesh.morphTargets()[target].positionOffsets()[i];
                    expected[at + 4] +=
                            WEIGHTS[target] * mesh.morphTargets()[target].normalOffsets()[i];
                }
            }

            assertThat(capture(sample.gpu(), sample.get(MorphTextures.class, "morphs"), pose))
                    .containsExactly(expected, within(1e-5f));
        }
    }

    private static float[] capture(Gpu gpu, MorphTextures morphs, Pose pose) {
        Part part = pose.model().parts().get(0);
        MeshData mesh = pose.model().meshes().get(0);
        Pipeline morph = Pipeline.capturing(
                gpu, Shader.load(gpu, "morph.vert"), Shader.load(gpu, "morph.frag"), "gl_Position", "facing");
        morph.setTexture("morphOffsets", morphs.offsets(part));
        morph.setTexture("morphWeights", morphs.weights(part, pose));
        morph.setMat4("model", new Matrix4f());
        morph.setMat4("viewProjection", new Matrix4f());
        morph.setBool("isShadow", false);
        VertexInput points = VertexInput.create(gpu)
                .primitive(Primitive.POINTS)
                .perVertex(VertexBuffer.of(gpu, mesh.positions()), Attribute.vec3(Mesh.POSITION))
                .perVertex(VertexBuffer.of(gpu, mesh.normals()), Attribute.vec3(Mesh.NORMAL))
                .perVertex(VertexBuffer.of(gpu, mesh.colors()), Attribute.vec4(Mesh.COLOR));
        VertexBuffer output = VertexBuffer.ofFloats(gpu, 7 * mesh.vertexCount());
        morph.capture(points, output);
        return output.readFloats();
    }
}
