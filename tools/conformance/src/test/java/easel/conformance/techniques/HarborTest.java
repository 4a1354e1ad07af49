package easel.conformance.techniques;

import static org.assertj.core.api.Assertions.assertThat;

import easel.Frame;
import easel.FrameStatistics;
import easel.Scene;
import easel.SceneRunner;
import easel.assets.Image;
import easel.camera.Camera;
import easel.input.Key;
import easel.mesh.MeshData;
import easel.model.ModelData;
import easel.model.Node;
import easel.model.Part;
import easel.script.Behavior;
import java.util.List;
import java.util.Random;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Plays the showpiece. Most steps are simulated without being drawn. */
class HarborTest {
    private static final List<Key> KEYS = List.of(Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT, Key.W, Key.A, Key.S, Key.D);

    private static OpenSample sample;
    private static SceneRunner runner;
    private static Frame step;
    private static Scene scene;
    private static Behavior followCamera;
    private static ModelData level;
    private static Vector3f fox;
    private static Camera lens;

    @BeforeAll
    static void open() throws Exception {
        sample = new OpenSample("harbor", 240, 135);
        runner = sample.runner();
        runner.frame(SceneRunner.STEP, sample.width, sample.height);
        step = (Frame) OpenSample.read(runner, "stepFrame");
        scene = sample.get(Scene.class);
        followCamera = sample.get(Behavior.class, "camera");
        level = sample.get(ModelData.class, "level", "model", "data");
        fox = sample.get(Vector3f.class, "fox", "position");
        lens = sample.get(Camera.class, "camera", "lens");
    }

    @AfterAll
    static void close() {
        sample.close();
    }

    @BeforeEach
    void letGo() {
        runner.input().focusLost();
    }

    @Test
    void theFoxStaysOnTheWalkwaysAndInViewUnderRandomInput() throws Exception {
        Random random = new Random(7);
        float walked = 0;
        for (Node view : viewpoints()) {
            putFoxAt(view);
            for (int i = 0; i < 2400; i++) {
                if (random.nextInt(25) == 0) {
                    pressAnything(random);
                }
                Vector3f before = new Vector3f(fox);
                simulate(1);
                walked += fox.distance(before);
                assertThat(fox.distance(before)).as("one step, to %s", fox).isLessThan(0.06f);
                assertThat(isOnFloor(fox, true, 0.001f))
                        .as("on a walkway at %s", fox)
                        .isTrue();
                Vector3f onScreen = lens.viewProjection().transformProject(fox, new Vector3f());
                assertThat(Math.max(Math.abs(onScreen.x), Math.abs(onScreen.y)))
                        .as("in view at %s", fox)
                        .isLessThan(0.9f);
                if (i % 40 == 0) {
                    assertThat(isOnFloor(fox, false, 0.06f))
                            .as("on something that is drawn at %s", fox)
                            .isTrue();
                }
            }
        }
        assertThat(walked).as("meters walked").isGreaterThan(300);
    }

    @Test
    void holdingUpFromTheStartLeadsAlongThePierAndUpToTheHouses() throws Exception {
        putFoxAt(level.node("Start"));
        runner.input().key(Key.UP, true);
        simulate(600);
        assertThat(fox.z).as("where it stopped: %s", fox).isLessThan(-10);
    }

    /** Lines that a player would expect to walk, since all that is drawn along them is planks or paving. */
    @Test
    void noWallStandsOnOpenGround() {
        float[][] lines = {
            {-5, 8.9f, -0.8f, 8.9f},
            {-6, 6.9f, 0, 6.9f},
            {0, 6.4f, 0, 8.1f},
            {-4.4f, 5.8f, -0.5f, 5.8f},
            {-2.2f, 9, -2.2f, -11.9f},
            {-15, -0.9f, -15, -11.9f},
            {1.5f, -8.4f, -30.5f, -8.4f}
        };
        for (float[] line : lines) {
            for (float part = 0; part <= 1; part += 0.02f) {
                Vector3f point = new Vector3f(line[0], 1, line[1]).lerp(new Vector3f(line[2], 1, line[3]), part);
                assertThat(isOnFloor(point, true, 0.001f)).as("%s", point).isTrue();
            }
        }
        for (Node node : level.nodes()) {
            if (List.of("Barrel", "Crate", "Lamp", "Stall", "Place Walrus").contains(node.name())) {
                Vector3f foot = node.transform().getTranslation(new Vector3f());
                assertThat(isOnFloor(foot, true, 0.3f))
                        .as("%s at %s", node.name(), foot)
                        .isFalse();
            }
        }
    }

    @Test
    void aFingerLeadsItToEveryoneAndEachSpeaksOnApproach() throws Exception {
        putFoxAt(level.node("View west end"));
        assertThat(line()).isEmpty();
        putFoxAt(level.node("Start"));
        assertThat(line()).startsWith("Ahoy");
        lead(-3, 1, 6.5f);
        lead(-3, 1, -9);
        assertThat(line()).isEmpty();
        int platePixelsInSilence = platePixels(sample.picture());

        lead(-8.5f, 1, -9);
        assertThat(line()).startsWith("Oranges");
        assertThat(platePixels(sample.picture())).isGreaterThan(platePixelsInSilence + 100);
        simulate(240);
        assertThat(line()).startsWith("Would you");
        simulate(300);
        assertThat(line()).isEmpty();

        lead(1.5f, 1, -9.3f);
        lead(9, 2.4f, -14.2f);
        assertThat(line()).isEmpty();
        lead(12, 2.4f, -14);
        assertThat(line()).startsWith("A visitor");
        lead(9, 2.4f, -14.2f);
        assertThat(line()).as("after walking away in the middle of it").isEmpty();
    }

    @Test
    void cullingLowersTheDrawCountAndNeverChangesThePicture() throws Exception {
        Object view = sample.get(Object.class, "view");
        FrameStatistics statistics = sample.gpu().statistics();
        for (Node viewpoint : viewpoints()) {
            putFoxAt(viewpoint);
            sample.setTime(3 * viewpoint.index()); // so that boats and sails have moved
            OpenSample.write(view, "culling", false);
            Image everything = sample.picture();
            int allDraws = statistics.draws();
            OpenSample.write(view, "culling", true);
            Image culled = sample.picture();
            assertThat(culled.rgba()).as(viewpoint.name()).isEqualTo(everything.rgba());
            assertThat(statistics.draws()).as(viewpoint.name()).isLessThan(allDraws);
        }
    }

    private static List<Node> viewpoints() {
        List<Node> views = level.nodes().stream()
                .filter(node -> node.name().startsWith("View "))
                .toList();
        assertThat(views).hasSizeGreaterThan(4);
        return views;
    }

    private static void putFoxAt(Node node) throws Exception {
        node.transform().getTranslation(fox);
        sample.get(Vector3f.class, "camera", "focus").set(fox);
        simulate(2);
    }

    private static void simulate(int steps) {
        for (int i = 0; i < steps; i++) {
            scene.update(step);
            followCamera.update(step);
        }
    }

    private static void pressAnything(Random random) {
        switch (random.nextInt(5)) {
            case 0 -> runner.input().touch(1, random.nextFloat(sample.width), random.nextFloat(sample.height));
            case 1 -> runner.input().touchEnded(1);
            default -> runner.input().key(KEYS.get(random.nextInt(KEYS.size())), random.nextBoolean());
        }
    }

    /** Holds a finger ahead of the fox, toward a goal, until it is there. */
    private static void lead(float x, float y, float z) {
        Vector3f goal = new Vector3f(x, y, z);
        for (int i = 0; i < 1200 && fox.distance(goal) > 0.4f; i++) {
            Vector3f ahead = new Vector3f(goal).sub(fox).normalize(3).add(fox).mulProject(lens.viewProjection());
            runner.input().touch(1, (1 + ahead.x) / 2 * sample.width, (1 - ahead.y) / 2 * sample.height);
            simulate(1);
        }
        runner.input().touchEnded(1);
        assertThat(fox.distance(goal)).as("from %s to %s", fox, goal).isLessThanOrEqualTo(0.4f);
    }

    private static String line() throws Exception {
        return sample.get(String.class, "speech", "line");
    }

    /** Counts the pixels that have the cream color of a speech's plate. */
    private static int platePixels(Image picture) {
        int count = 0;
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                count += OpenSample.color(picture, x, y).distance(252, 243, 225) < 8 ? 1 : 0;
            }
        }
        return count;
    }

    /** Whether a triangle is near a point: one of the walkable mesh, or one of those that are drawn. */
    private static boolean isOnFloor(Vector3f point, boolean walkable, float tolerance) {
        Vector3f nearest = new Vector3f();
        for (Part part : level.parts()) {
            boolean isNear = Intersectionf.testAabSphere(
                    part.bounds().min(), part.bounds().max(), point, 0.1f);
            if (isNear && part.node().name().equals("Walkable") == walkable) {
                MeshData mesh = level.meshes().get(part.meshIndex());
                for (int i = 0; i < mesh.indices().length; i += 3) {
                    Intersectionf.findClosestPointOnTriangle(
                            corner(part, mesh, i),
                            corner(part, mesh, i + 1),
                            corner(part, mesh, i + 2),
                            point,
                            nearest);
                    if (nearest.distance(point) < tolerance) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static Vector3f corner(Part part, MeshData mesh, int index) {
        int at = 3 * mesh.indices()[index];
        float[] xyz = mesh.positions();
        return part.transform().transformPosition(new Vector3f(xyz[at], xyz[at + 1], xyz[at + 2]));
    }
}
