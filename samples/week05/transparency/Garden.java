package week05.transparency;

import easel.ColorSpace;
import easel.Cull;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Sampling;
import easel.SeededRandom;
import easel.Texture;
import easel.Tweak;
import easel.Wrap;
import easel.camera.Camera;
import easel.mesh.Mesh;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** All that writes depth: the ground, and plants that are cut out of quads. */
final class Garden {
    private static final RenderState HARD_EDGES = RenderState.OPAQUE.withCull(Cull.NONE);
    private static final RenderState SMOOTH_EDGES = HARD_EDGES.withAlphaToCoverage(true);

    @Tweak(min = 0, max = 1)
    private float cutoff = 0.45f;

    @Tweak
    private boolean alphaToCoverage = true;

    private final DomeBindings sky;
    private final CutoutBindings cutout;
    private final Mesh quad;
    private final Texture paving;
    private final Matrix4f ground =
            new Matrix4f().rotationX((float) -Math.PI / 2).scale(90);
    private final List<Plant> plants = new ArrayList<>();

    /** One quad of a plant. */
    private record Plant(Texture picture, Matrix4fc model, float brightness) {}

    Garden(Gpu gpu, Mesh quad) {
        this.quad = quad;
        sky = new DomeBindings(Pipeline.load(gpu, "surroundings.vert", "dome.frag", RenderState.FLAT));
        sky.setHorizon(0.95f, 0.78f, 0.55f);
        sky.setOverhead(0.3f, 0.52f, 0.78f);
        sky.setStarlight(0);
        cutout = CutoutBindings.load(gpu, SMOOTH_EDGES);
        cutout.setHaze(0.95f, 0.78f, 0.55f);
        paving = Texture.load(gpu, "stone-color.jpg", ColorSpace.SRGB);

        Sampling clamped = Sampling.TRILINEAR.withWrap(Wrap.CLAMP);
        Texture grass = Texture.load(gpu, "grass.png", ColorSpace.SRGB).sampling(clamped);
        Texture fern = Texture.load(gpu, "fern.png", ColorSpace.SRGB).sampling(clamped);
        Texture pine = Texture.load(gpu, "pine.png", ColorSpace.SRGB).sampling(clamped);
        SeededRandom random = new SeededRandom(4);
        plant(fern, 1.75f, 1.4f, 1.5f, random);
        plant(fern, -2.75f, 0.3f, 1.7f, random);
        plant(grass, 0.55f, 1.2f, 0.65f, random);
        plant(grass, -0.55f, 1.7f, 0.55f, random);
        plant(grass, -2.05f, 1.8f, 0.7f, random);
        for (int i = 0; i < 72; i++) {
            double angle = 2 * Math.PI * i / 72;
            float x = (float) Math.sin(angle);
            float z = (float) Math.cos(angle);
            float away = random.nextFloat(13, 30);
            plant(pine, away * x, away * z, random.nextFloat(3, 5), random);
            if (z < 0.4f && i % 3 == 0) {
                plant(i % 2 == 0 ? fern : grass, 4 * x, 4 * z, random.nextFloat(0.9f, 1.4f), random);
            }
        }
    }

    void draw(Camera camera) {
        sky.setViewProjection(camera.viewProjection());
        sky.drawFullScreen();

        cutout.setState(alphaToCoverage ? SMOOTH_EDGES : HARD_EDGES);
        cutout.setViewProjection(camera.viewProjection());
        cutout.setCutoff(cutoff);
        cutout.setAlphaToCoverage(alphaToCoverage);
        cutout.setRepeats(1, 1);
        for (int i = 0; i < plants.size(); i++) {
            Plant plant = plants.get(i);
            draw(plant.picture(), plant.model(), plant.brightness());
        }
        cutout.setRepeats(45, 45);
        draw(paving, ground, 1);
    }

    private void draw(Texture picture, Matrix4fc model, float brightness) {
        cutout.setPicture(picture);
        cutout.setModel(model);
        cutout.setBrightness(brightness);
        cutout.draw(quad);
    }

    /** Two crossed quads look full from any side. */
    private void plant(Texture picture, float x, float z, float height, SeededRandom random) {
        float width = height * picture.width() / picture.height();
        float turn = random.nextFloat(0.4f, 0.8f);
        for (int side = 0; side < 2; side++) {
            Matrix4f model = new Matrix4f().translation(x, height / 2, z).rotateY(turn - 1.3f * side);
            plants.add(new Plant(picture, model.scale(width, height, 1), 1.25f - 0.4f * side));
        }
    }
}
