package week10.deferredshading;

import easel.Blend;
import easel.Gpu;
import easel.RenderState;
import easel.SeededRandom;
import easel.Tweak;
import easel.camera.Camera;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The lights: where they drift, the uniform block that lists them, and the specks that show them. */
final class Fireflies {
    static final int MOST = LightsBlock.LIGHTS_LENGTH;
    /** Amber, rose, violet and turquoise. Neighbors have like colors, since all colors together would make gray. */
    private static final Vector3fc[] PALETTE = {
        new Vector3f(1, 0.42f, 0.06f),
        new Vector3f(1, 0.1f, 0.22f),
        new Vector3f(0.3f, 0.2f, 1),
        new Vector3f(0.04f, 0.75f, 0.7f)
    };

    @Tweak(min = 0.5f, max = 5)
    private float range = 2.3f;

    private final SpeckBindings specks;
    private final LightsBlock block;
    private final Mesh quad;
    private final Vector3f[] homes = new Vector3f[MOST];

    Fireflies(Gpu gpu) {
        specks = SpeckBindings.load(gpu, RenderState.TRANSPARENT.withBlend(Blend.ADD));
        block = specks.createLights(gpu);
        specks.setLights(block);
        quad = Mesh.upload(gpu, Shapes.quad());
        SeededRandom random = new SeededRandom(3);
        for (int i = 0; i < MOST; i++) {
            double angle = 2.4 * i; // A sunflower's spiral spreads any number of them evenly.
            double out = 0.85 * Math.sqrt(i + 0.5);
            homes[i] = new Vector3f().set(out * Math.cos(angle), random.nextFloat(0.45f, 1.7f), out * Math.sin(angle));
            float band = 0.24f * (homes[i].x - 0.2f * homes[i].z) + random.nextFloat(1.4f, 2.6f);
            block.getLights(i).setColor(PALETTE[(int) Math.floor(band) & 3]);
        }
    }

    LightsBlock block() {
        return block;
    }

    void update(float time) {
        for (int i = 0; i < MOST; i++) {
            float x = homes[i].x + 0.6f * (float) Math.sin(0.5 * time + i);
            float z = homes[i].z + 0.6f * (float) Math.cos(0.4 * time + 2 * i);
            block.getLights(i).setPosition(x, homes[i].y, z);
            block.getLights(i).setRange(range);
        }
    }

    void draw(Camera camera, int count) {
        specks.setView(camera.view());
        specks.setProjection(camera.projection());
        specks.drawInstanced(quad, count);
    }
}
