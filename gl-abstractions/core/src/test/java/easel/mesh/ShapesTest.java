package easel.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ShapesTest {
    @Property(seed = "4", tries = 15)
    void windingNormalsAndTangentsAgreeWithTheGeometry(@ForAll @IntRange(min = 8, max = 60) int segments) {
        for (MeshData shape : List.of(
                Shapes.quad(),
                Shapes.cube(),
                Shapes.plane(3, segments),
                Shapes.sphere(2, segments),
                Shapes.torus(2, 0.5f, segments),
                Shapes.cylinder(1, 3, segments))) {
            for (int at = 0; at < shape.indices().length; at += 3) {
                checkTriangle(shape, shape.indices()[at], shape.indices()[at + 1], shape.indices()[at + 2]);
            }
        }
    }

    @Test
    void closedShapesHoldTheirVolume() {
        assertThat(volume(Shapes.cube())).isCloseTo(1, withinPercentage(0.01));
        assertThat(volume(Shapes.sphere(2, 128))).isCloseTo(4 * Math.PI * 8 / 3, withinPercentage(0.3));
        assertThat(volume(Shapes.cylinder(2, 3, 128))).isCloseTo(Math.PI * 4 * 3, withinPercentage(0.3));
        assertThat(volume(Shapes.torus(2, 0.5f, 128)))
                .isCloseTo(2 * Math.PI * Math.PI * 2 * 0.25, withinPercentage(0.3));
    }

    private static void checkTriangle(MeshData shape, int a, int b, int c) {
        Vector3f toB = position(shape, b).sub(position(shape, a));
        Vector3f toC = position(shape, c).sub(position(shape, a));
        Vector2f uvB =
                new Vector2f(shape.uvs()[2 * b] - shape.uvs()[2 * a], shape.uvs()[2 * b + 1] - shape.uvs()[2 * a + 1]);
        Vector2f uvC =
                new Vector2f(shape.uvs()[2 * c] - shape.uvs()[2 * a], shape.uvs()[2 * c + 1] - shape.uvs()[2 * a + 1]);
        Vector3f normal = vector(shape.normals(), 3 * a);
        Vector3f tangent = vector(shape.tangents(), 4 * a);
        Vector3f alongU = new Vector3f(toB).mul(uvC.y).fma(-uvB.y, toC).normalize();
        assertThat(uvB.x * uvC.y - uvC.x * uvB.y)
                .as("the texture is not mirrored")
                .isPositive();
        assertThat(toB.cross(toC).normalize().dot(normal)).isGreaterThan(0.5f);
        assertThat(alongU.dot(tangent)).isGreaterThan(0.5f);
        assertThat(Math.abs(normal.dot(tangent)) + Math.abs(normal.length() - 1) + Math.abs(tangent.length() - 1))
                .isLessThan(1e-5f);
    }

    private static double volume(MeshData shape) {
        double volume = 0;
        int[] indices = shape.indices();
        for (int at = 0; at < indices.length; at += 3) {
            volume += position(shape, indices[at])
                            .cross(position(shape, indices[at + 1]))
                            .dot(position(shape, indices[at + 2]))
                    / 6.0;
        }
        return volume;
    }

    private static Vector3f position(MeshData shape, int vertex) {
        return vector(shape.positions(), 3 * vertex);
    }

    private static Vector3f vector(float[] values, int at) {
        return new Vector3f(values[at], values[at + 1], values[at + 2]);
    }
}
