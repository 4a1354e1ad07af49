package easel.conformance.jvm;

import org.joml.FrustumIntersection;
import org.joml.Intersectionf;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Random;
import org.joml.SimplexNoise;
import org.joml.Vector3f;

/** Arithmetic as scenes have it, where one wrong last digit changes the picture. */
final class ArithmeticCases {
    private ArithmeticCases() {}

    static void write(Transcript out) {
        out.add("slices of a pentagon", () -> {
            int turns = 0;
            for (float t = 0; t <= 1; t += 0.2f) {
                turns++;
            }
            return turns;
        });
        for (float x : new float[] {0.7f, 3e9f, -3e9f, 1e19f, Float.NaN, Float.NEGATIVE_INFINITY, -0.9f}) {
            out.add("casts", () -> (int) (x * 10) + " " + (long) x + " " + (short) x + " " + (int) (char) x);
            out.add("stored", () -> new float[] {x * 0.1f}[0] == x * 0.1f);
        }
        // The nearest double to each lies exactly between two floats.
        for (long whole :
                new long[] {(1L << 60) + (1L << 36) + 1, -(1L << 60) - (1L << 36) - 1, (1L << 54) + (3L << 30) - 1}) {
            out.add("long to float", () -> (float) whole);
        }
        for (int i = 0; i < 200; i++) {
            float x = i * 12.9898f;
            out.add("terrain", () -> {
                float scaled = (float) Math.sin(x) * 43758.5453f;
                return scaled - (float) Math.floor(scaled);
            });
        }
        Random random = new Random(3);
        for (int i = 0; i < 50; i++) {
            joml(out, vector(random), vector(random), random.nextFloat());
        }
    }

    private static Vector3f vector(Random random) {
        return new Vector3f(random.nextFloat(), random.nextFloat(), random.nextFloat())
                .sub(0.5f, 0.5f, 0.5f)
                .mul(9);
    }

    private static void joml(Transcript out, Vector3f a, Vector3f b, float t) {
        Matrix4f camera = new Matrix4f().perspective(0.5f + t, 1.5f, 0.1f, 100).lookAt(a, b, new Vector3f(0, 1, 0));
        Quaternionf turn = new Quaternionf().rotationXYZ(a.x, a.y, a.z).slerp(new Quaternionf().rotationTo(a, b), t);
        Matrix4f model = new Matrix4f().translate(a).rotate(turn).rotateY(t).scale(b);
        Matrix4f inverse = camera.mul(model, new Matrix4f()).invert();
        for (int i = 0; i < 16; i++) {
            float element = inverse.get(i / 4, i % 4);
            out.add("inverse", () -> element);
        }
        out.add(
                "normal",
                () -> model.normal(new Matrix3f()).transform(new Vector3f(b)).normalize().y);
        out.add("angle", () -> a.angle(b));
        out.add("reflect", () -> new Vector3f(a).cross(b).reflect(a).lerp(b, t).distance(b));
        out.add("noise", () -> SimplexNoise.noise(a.x, a.y, a.z));
        out.add("ray", () -> Intersectionf.intersectRayPlane(a, b, new Vector3f(), new Vector3f(0, 1, 0), 1e-6f));
        out.add("frustum", () -> new FrustumIntersection(camera).intersectSphere(new Vector3f(), t));
        out.add("hash", () -> model.hashCode() + " " + a.hashCode());
    }
}
