package easel.bench.draws;

import easel.SeededRandom;
import org.joml.Matrix4f;
import org.joml.Vector4f;

/** What every contender draws. It is worked out beforehand, so that only the calls are timed. */
final class CubeField {
    final Matrix4f viewProjection = new Matrix4f().perspective(0.8f, 1, 1, 100).lookAt(0, 0, 30, 0, 0, 0, 0, 1, 0);
    final byte[] texels = {-1, -1, -1, -1, 99, 99, 99, -1, 99, 99, 99, -1, -1, -1, -1, -1};
    final Matrix4f[] models;
    final Vector4f[] tints;

    CubeField(int count) {
        SeededRandom random = new SeededRandom(1);
        models = new Matrix4f[count];
        tints = new Vector4f[count];
        for (int i = 0; i < count; i++) {
            models[i] = new Matrix4f()
                    .translation(random.nextFloat(-10, 10), random.nextFloat(-10, 10), random.nextFloat(-10, 10))
                    .rotateY(i);
            tints[i] = new Vector4f(random.nextFloat(), random.nextFloat(), random.nextFloat(), 1);
        }
    }
}
