package easel.conformance.web;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.joml.AxisAngle4f;
import org.joml.FrustumIntersection;
import org.joml.Intersectionf;
import org.joml.Matrix2f;
import org.joml.Matrix3d;
import org.joml.Matrix3f;
import org.joml.Matrix3x2f;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fStack;
import org.joml.Matrix4x3f;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Random;
import org.joml.SimplexNoise;
import org.joml.Vector2f;
import org.joml.Vector2i;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3i;
import org.joml.Vector4f;

/** Uses JOML widely, and gives text that must be the same on the JVM and in a browser. */
final class JomlTour {
    private JomlTour() {}

    static String text() {
        Matrix4f camera = new Matrix4f().perspective(1, 1.5f, 0.1f, 50).lookAt(1, 2, 5, 0.3f, 0.2f, 0.1f, 0.1f, 1, 0);
        FrustumIntersection frustum = new FrustumIntersection(camera);
        Quaternionf turn = new Quaternionf().rotateXYZ(0.3f, 0.5f, 0.7f);
        Vector2f hits = new Vector2f();
        Random random = new Random(42);
        Matrix4f moved = new Matrix4fStack(2).pushMatrix().translate(1, 2, 3);
        List<Object> results = List.of(
                camera,
                camera.normal(new Matrix3f()),
                new Matrix4d(camera).mul(new Matrix4d().rotationX(0.4)),
                new Matrix4x3f().rotate(turn).translate(1, 2, 3).invert(),
                new Matrix3d().rotationZ(2),
                new Matrix3x2f().rotate(1).translate(3, 4),
                new Matrix2f().rotate(0.25f),
                turn.slerp(new Quaternionf(), 0.3f, new Quaternionf()),
                new Quaterniond().rotationY(1),
                new AxisAngle4f(turn),
                new Vector3f(1, 2, 3).rotate(turn).normalize(),
                new Vector3d(1e-30, -12345.678, 99999),
                new Vector4f(1.0625f, 1.1875f, -0f, 0),
                new Vector3f(Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY),
                new Vector3i(1, -20, 300),
                new Vector2i(7, 8).hashCode(),
                new Vector3f(1, 2, 3).equals(new Vector3f(1, 2, 3)) + " " + moved.hashCode(),
                frustum.testSphere(0, 0, 0, 1) + " " + frustum.testAab(90, 90, 90, 91, 91, 91),
                Intersectionf.intersectRaySphere(0, 0, 5, 0, 0, -1, 0.2f, 0, 0, 1, hits) + " " + hits,
                random.nextInt(1000) + " " + new Vector2f(random.nextFloat(), SimplexNoise.noise(0.3f, 0.8f)),
                new Random().nextInt(1),
                Arrays.toString(moved.get(new float[16])),
                moved.get(ByteBuffer.allocateDirect(64)
                                .order(ByteOrder.nativeOrder())
                                .asFloatBuffer())
                        .get(13));
        StringBuilder text = new StringBuilder();
        results.forEach(result -> text.append(result).append('\n'));
        return text.toString();
    }
}
