package week05.billboards;

import easel.ColorSpace;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Sampling;
import easel.SeededRandom;
import easel.Texture;
import easel.Wrap;
import easel.camera.Camera;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Where the sprites stand, and the few things that are not sprites: the sky, the ground and a ring of stones. */
final class Camp {
    private static final int STONES = 11;

    final List<Sprite> sprites = new ArrayList<>();

    private final DomeBindings sky;
    private final GroundBindings ground;
    private final Mesh plane;
    private final Mesh stone;
    private final Matrix4f model = new Matrix4f();

    Camp(Gpu gpu) {
        sky = new DomeBindings(Pipeline.load(gpu, "surroundings.vert", "dome.frag", RenderState.FLAT));
        sky.setHorizon(0.62f, 0.2f, 0.16f);
        sky.setOverhead(-0.03f, 0.005f, 0.08f);
        sky.setStarlight(1);
        ground = GroundBindings.load(gpu, RenderState.OPAQUE);
        ground.setRepeats(1, 1);
        plane = Mesh.upload(gpu, Shapes.plane(120, 1));
        stone = Mesh.upload(gpu, Shapes.sphere(1, 14));

        Sprite.Sheet people = new Sprite.Sheet(load(gpu, "villagers-sheet.png"), 8, 3, 0.03f, false);
        add(people, 0, -1.9f, 0, 0.3f, 1.85f);
        add(people, 1, -0.95f, 0, -1.1f, 1.9f);
        add(people, 2, 1.55f, 0, -0.4f, 1.75f);
        add(new Sprite.Sheet(load(gpu, "flame-sheet.png"), 8, 1, 0.03f, true), 0, 0, 0, 0, 1.45f);
        Sprite.Sheet gull = new Sprite.Sheet(load(gpu, "gull-sheet.png"), 8, 1, 0.5f, false);
        add(gull, 0, 1.9f, 3.7f, -6, 0.5f);
        add(gull, 0, 3.3f, 4.2f, -8, 0.5f);

        Sprite.Sheet grass = new Sprite.Sheet(load(gpu, "grass.png"), 1, 1, 0.02f, false);
        Sprite.Sheet fern = new Sprite.Sheet(load(gpu, "fern.png"), 1, 1, 0.05f, false);
        Sprite.Sheet pine = new Sprite.Sheet(load(gpu, "pine.png"), 1, 1, 0.01f, false);
        add(pine, 0, -4.9f, 0, -2, 5.6f);
        add(pine, 0, 4.7f, 0, -1.5f, 5);
        SeededRandom random = new SeededRandom(3);
        for (int i = 0; i < 70; i++) {
            // Turning by the golden angle spreads things evenly, without lining them up.
            float x = (float) Math.sin(2.39996 * i);
            float z = (float) Math.cos(2.39996 * i);
            float near = 2.7f + 0.05f * i;
            float far = 10 + 0.3f * i;
            add(i % 5 == 4 ? fern : grass, 0, near * x, 0, near * z, (z > 0.1f ? 0.6f : 1) * random.nextFloat(0.5f, 1));
            add(pine, 0, far * x, 0, far * z, random.nextFloat(2.6f, 4.6f));
        }
    }

    void drawSetting(Camera camera, float time) {
        sky.setViewProjection(camera.viewProjection());
        sky.drawFullScreen();
        ground.setViewProjection(camera.viewProjection());
        ground.setTime(time);
        ground.setModel(model.identity());
        ground.draw(plane);
        for (int i = 0; i < STONES; i++) {
            model.rotationY((float) (2 * Math.PI * i / STONES)).translate(0.66f, 0.04f, 0);
            ground.setModel(model.scale(0.15f, 0.1f + 0.02f * (i % 3), 0.19f));
            ground.draw(stone);
        }
    }

    private void add(Sprite.Sheet sheet, int row, float x, float y, float z, float height) {
        sprites.add(new Sprite(sheet, row, new Vector3f(x, y, z), height));
    }

    private static Texture load(Gpu gpu, String file) {
        return Texture.load(gpu, file, ColorSpace.SRGB).sampling(Sampling.TRILINEAR.withWrap(Wrap.CLAMP));
    }
}
