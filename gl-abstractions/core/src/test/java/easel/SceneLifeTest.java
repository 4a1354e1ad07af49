package easel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.camera.FlyCamera;
import easel.camera.OrbitCamera;
import easel.driverless.Driverless;
import easel.input.Key;
import easel.input.MouseButton;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The clock, the order of a scene's methods, and the cameras. */
class SceneLifeTest {
    private final Driverless backend = new Driverless();

    @AfterEach
    void noHintWasGiven() {
        assertThat(backend.hints()).isEmpty();
    }

    @Test
    void stepsAreFixedWhateverTheFrameRate() {
        StringBuilder calls = new StringBuilder();
        Scene scene = new Scene() {
            @Override
            public void update(Frame frame) {
                calls.append(Math.round(frame.deltaTime() * 60) == 1 ? "u" : "?");
            }

            @Override
            public void draw(Frame frame) {
                calls.append("d ");
            }

            @Override
            public void resize(int width, int height) {
                calls.append(width + "x" + height + " ");
            }

            @Override
            public void close() {
                calls.append("closed");
            }
        };
        try (SceneRunner runner = new SceneRunner(backend, gpu -> scene, 4, 4)) {
            runner.frame(1.0 / 120, 4, 4);
            runner.frame(1.0 / 120, 4, 4);
            runner.frame(1, 0, 0);
            runner.frame(1.0 / 20, 6, 2);
            runner.frame(60, 6, 2);
        }
        assertThat(calls).hasToString("4x4 d ud 6x2 uuud " + "u".repeat(15) + "d closed");
    }

    /** A call that repeats the last takes a short path, which must still know the thread and the end. */
    @Test
    void repeatedCallsAreRefusedOnAnotherThreadAndAfterTheEnd() {
        List<Runnable> calls = new ArrayList<>();
        Function<Gpu, Scene> setup = gpu -> {
            Pipeline pipeline = Pipeline.fromSource(gpu, """
                    #version 300 es
                    uniform mat4 m; uniform vec4 v;
                    void main() { gl_Position = m * v; }""", """
                    #version 300 es
                    out lowp vec4 color;
                    void main() { color = vec4(1); }""", RenderState.FLAT);
            calls.add(() -> pipeline.setMat4("m", new Matrix4f()));
            calls.add(() -> pipeline.setVec4("v", 0, 0, 0, 1));
            calls.add(() -> pipeline.drawVertices(Primitive.TRIANGLES, 3));
            return frame -> {};
        };
        try (SceneRunner runner = new SceneRunner(backend, setup, 4, 4)) {
            runner.gpu().backbuffer().begin(Clear.DEPTH);
            calls.forEach(Runnable::run);
            for (Runnable call : calls) {
                assertThatThrownBy(CompletableFuture.runAsync(call)::join).hasMessageContaining("called from thread");
            }
        }
        calls.forEach(call -> assertThatThrownBy(call::run).hasMessageContaining("after the scene had ended"));
    }

    @Test
    void aCameraThatKeepsItsWidthLosesNothingInANarrowFrame() {
        OrbitCamera camera =
                new OrbitCamera().fieldOfViewDegrees(90).distance(1).keepWidth(2);
        Vector3f ray = new Vector3f();
        Scene scene = frame -> {
            camera.update(frame);
            camera.rayThrough(frame, new Vector2f(frame.width(), 0), ray);
        };
        try (SceneRunner runner = new SceneRunner(backend, gpu -> scene, 200, 100)) {
            // A frame's width and height, and the point that its top right corner shows.
            for (int[] shape : new int[][] {{200, 100, 2, 1}, {50, 100, 2, 4}, {300, 100, 3, 1}}) {
                runner.frame(SceneRunner.STEP, shape[0], shape[1]);
                Vector3f corner = camera.viewProjection().transformProject(new Vector3f(shape[2], shape[3], 0));
                assertThat(corner.distance(1, 1, corner.z)).isLessThan(1e-4f);
                assertThat(ray.distance(new Vector3f(shape[2], shape[3], -1).normalize()))
                        .isLessThan(1e-4f);
            }
        }
        assertThatThrownBy(() -> camera.keepWidth(960)).hasMessageContaining("such as 16f / 9");
    }

    @Test
    void noDragOrZoomTakesAnOrbitCameraBelowItsFloor() {
        OrbitCamera camera = new OrbitCamera().target(0, 2, 0).stayAbove(0.5f);
        Random random = new Random(1);
        try (SceneRunner runner = new SceneRunner(backend, gpu -> camera::update, 200, 100)) {
            runner.input().button(MouseButton.LEFT, true);
            float lowest = 2;
            for (int i = 0; i < 300; i++) {
                if (random.nextBoolean()) {
                    runner.input().pointer(0, 0, random.nextFloat(-50, 50), random.nextFloat(-50, 40));
                } else {
                    runner.input().wheel(random.nextFloat(-5, 5));
                }
                runner.frame(SceneRunner.STEP, 200, 100);
                lowest = Math.min(lowest, camera.position().y());
            }
            assertThat(lowest).isBetween(0.499f, 0.501f);

            camera.distance(5).anglesDegrees(0, -30);
            runner.frame(SceneRunner.STEP, 200, 100);
            assertThat(camera.position().y()).isBetween(-0.501f, -0.499f);
        }
    }

    @Test
    void anOrbitCameraKeepsItsTargetInTheMiddle() {
        OrbitCamera camera = new OrbitCamera().target(1, 2, 3).distance(10);
        try (SceneRunner runner = new SceneRunner(backend, gpu -> camera::update, 200, 100)) {
            runner.input().button(MouseButton.LEFT, true);
            runner.input().pointer(0, 0, -50, 0);
            runner.input().wheel(1);
            runner.frame(SceneRunner.STEP, 200, 100);
            assertThat(camera.position().distance(10, 2, 3)).isLessThan(1e-4f);

            runner.input().touch(1, 0, 0);
            runner.input().touch(2, 100, 0);
            runner.input().touch(2, 300, 0);
            runner.frame(SceneRunner.STEP, 200, 100);
            assertThat(camera.distance()).isBetween(2.99f, 3.01f);

            runner.input().touchEnded(2);
            runner.input().touch(1, 0, 9999);
            runner.frame(SceneRunner.STEP, 200, 100);
            Vector3f middle = camera.viewProjection().transformProject(new Vector3f(1, 2, 3));
            assertThat(Math.hypot(middle.x, middle.y)).isLessThan(1e-4);
            assertThat(camera.position().y()).isBetween(4.98f, 5.01f);
        }
    }

    @Test
    void aFlyCameraGoesWhereItFaces() {
        FlyCamera camera =
                new FlyCamera().lookAt(new Vector3f(), new Vector3f(9, 0, 0)).speed(10);
        try (SceneRunner runner = new SceneRunner(backend, gpu -> camera::update, 200, 100)) {
            runner.input().key(Key.W, true);
            runner.input().key(Key.E, true);
            runner.frame(0.1, 200, 100);
            assertThat(camera.position().distance(1, 1, 0)).isLessThan(1e-4f);

            runner.input().key(Key.E, false);
            runner.input().pointerLockChanged(true);
            runner.input().pointer(0, 0, 50, 0);
            runner.frame(0.1, 200, 100);
            assertThat(camera.position().distance(1, 1, 1)).isLessThan(1e-4f);
        }
    }
}
