package easel.conformance.techniques;

import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.Image;
import easel.camera.Camera;
import easel.conformance.techniques.Rays.Hit;
import easel.model.Model;
import java.util.function.UnaryOperator;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

/** A shadow falls where geometry says: turning shadows on darkens just the points that a ray from the light misses. */
class ShadowsTest {
    private static final int WIDTH = 320;
    private static final int HEIGHT = 180;

    private enum Light {
        LIT,
        SHADOWED,
        UNCLEAR
    }

    @Test
    void fromTheSun() throws Exception {
        try (OpenSample sample = new OpenSample("shadow-mapping", WIDTH, HEIGHT)) {
            Vector3f toSun = sample.get(Vector3f.class, "toSun");
            for (float degrees : new float[] {-68, 120}) {
                compare(sample.set("sunDegrees", degrees), "island", point -> new Vector3f(point).fma(20, toSun));
            }
        }
    }

    @Test
    void fromALamp() throws Exception {
        try (OpenSample sample = new OpenSample("point-shadows", WIDTH, HEIGHT)) {
            Vector3f lamp = sample.get(Vector3f.class, "lamp");
            // From high up, the men are in the cube's bottom face.
            for (float height : new float[] {1.25f, 4.5f}) {
                compare(sample.set("lampHeight", height), "room", point -> lamp);
                sample.camera().anglesDegrees(200, 45);
            }
        }
    }

    @Test
    void inEveryCascade() throws Exception {
        try (OpenSample sample = new OpenSample("cascaded-shadows", WIDTH, HEIGHT)) {
            Vector3fc toSun = sample.get(Vector3fc.class, "TO_SUN");
            sample.set("showMaps", false);
            // The ground is in the first cascade from 10 meters up, in the second from 28, and in the third from 50.
            for (float height : new float[] {10, 28, 50}) {
                sample.get(Camera.class, "camera").lookAt(new Vector3f(-3, height, 0), new Vector3f(-3, 0, -4));
                compare(sample, "valley", point -> new Vector3f(point).fma(40, toSun));
            }
        }
    }

    private static void compare(OpenSample sample, String model, UnaryOperator<Vector3f> lightFor) throws Exception {
        Image without = sample.set("shadows", false).picture();
        Image with = sample.set("shadows", true).picture();
        Rays rays = new Rays(sample.get(Model.class, model));
        Camera camera = sample.get(Camera.class, "camera");
        int[] counted = new int[Light.values().length];
        int[] wrong = new int[counted.length];
        for (int y = 2; y < HEIGHT; y += 4) {
            for (int x = 2; x < WIDTH * 3 / 4; x += 4) { // The insets are on the right.
                Light expected = lightAt(rays, rays.seen(camera, sample, x, y), lightFor);
                for (int corner = 0; corner < 4 && expected != Light.UNCLEAR; corner++) {
                    Hit beside = rays.seen(
                            camera, sample, x + (corner % 2 == 0 ? 1.5f : -1.5f), y + (corner < 2 ? 1.5f : -1.5f));
                    expected = lightAt(rays, beside, lightFor) == expected ? expected : Light.UNCLEAR;
                }
                int darkening = without.channel(x, y, 0) - with.channel(x, y, 0);
                counted[expected.ordinal()]++;
                wrong[expected.ordinal()] += (expected == Light.LIT ? darkening > 4 : darkening < 10) ? 1 : 0;
            }
        }
        // A bar thinner than a pixel can slip between the rays, so one point in a hundred may disagree.
        for (Light light : new Light[] {Light.LIT, Light.SHADOWED}) {
            assertThat(counted[light.ordinal()])
                    .as("points that are clearly %s", light)
                    .isGreaterThan(20);
            assertThat(wrong[light.ordinal()])
                    .as("wrong of %d %s", counted[light.ordinal()], light)
                    .isLessThanOrEqualTo(counted[light.ordinal()] / 100);
        }
    }

    private static Light lightAt(Rays rays, Hit hit, UnaryOperator<Vector3f> lightFor) {
        if (hit == null) {
            return Light.UNCLEAR;
        }
        Vector3f light = lightFor.apply(hit.point());
        Vector3f direction = new Vector3f(hit.point()).sub(light).normalize();
        if (direction.dot(hit.normal()) > -0.25f) {
            return Light.UNCLEAR;
        }
        Hit first = rays.cast(light, direction);
        return first != null && first.distance() < light.distance(hit.point()) - 0.01f ? Light.SHADOWED : Light.LIT;
    }
}
