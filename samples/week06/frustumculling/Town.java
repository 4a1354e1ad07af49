package week06.frustumculling;

import easel.Clear;
import easel.Framebuffer;
import easel.Gpu;
import easel.RenderState;
import easel.SeededRandom;
import easel.camera.Camera;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Something to cull: blocks of buildings around a square. Each building is one draw. */
final class Town {
    private static final int LOTS_EACH_WAY = 15;
    private static final float LOT = 2.6f;
    private static final Vector3fc HAZE = new Vector3f(0.13f, 0.15f, 0.25f);
    private static final Clear SKY = Clear.color(HAZE.x(), HAZE.y(), HAZE.z());
    private static final Vector3fc[] PAINTS = {
        new Vector3f(0.85f, 0.25f, 0.14f),
        new Vector3f(0.95f, 0.60f, 0.18f),
        new Vector3f(0.90f, 0.80f, 0.62f),
        new Vector3f(0.10f, 0.48f, 0.50f),
        new Vector3f(0.88f, 0.42f, 0.36f),
    };

    /** A box, with the sphere that just holds it. */
    record Building(Vector3fc middle, Vector3fc size, float radius, Vector3fc paint) {}

    private final Building[] buildings;
    private final BuildingBindings shader;
    private final Mesh cube;
    private final Matrix4f model = new Matrix4f();

    Town(Gpu gpu) {
        shader = BuildingBindings.load(gpu, RenderState.OPAQUE);
        shader.setHaze(HAZE);
        cube = Mesh.upload(gpu, Shapes.cube());
        SeededRandom random = new SeededRandom(5);
        List<Building> built = new ArrayList<>();
        for (int x = -LOTS_EACH_WAY; x <= LOTS_EACH_WAY; x++) {
            for (int z = -LOTS_EACH_WAY; z <= LOTS_EACH_WAY; z++) {
                int squared = x * x + z * z;
                if (squared > 5 && squared < LOTS_EACH_WAY * LOTS_EACH_WAY) {
                    float height = 0.9f + 0.6f * random.nextInt(Math.min(2 + squared / 10, 7));
                    Vector3f size = new Vector3f(random.nextFloat(1.3f, 1.9f), height, random.nextFloat(1.3f, 1.9f));
                    Vector3f middle = new Vector3f(LOT * x, height / 2, LOT * z);
                    built.add(new Building(middle, size, size.length() / 2, PAINTS[random.nextInt(PAINTS.length)]));
                }
            }
        }
        buildings = built.toArray(new Building[0]);
    }

    Building[] buildings() {
        return buildings;
    }

    /** Starts a pass, and draws the ground. */
    void begin(Framebuffer target, Camera camera) {
        target.begin(SKY);
        shader.setViewProjection(camera.viewProjection());
        shader.setPaint(0.035f, 0.045f, 0.1f);
        drawBox(model.translation(0, -0.5f, 0).scale(100, 1, 100));
    }

    void draw(Building building) {
        shader.setPaint(building.paint());
        drawBox(model.translation(building.middle()).scale(building.size()));
    }

    void drawStump(Building building) {
        Vector3fc middle = building.middle();
        shader.setPaint(0.06f, 0.075f, 0.15f);
        drawBox(model.translation(middle.x(), 0, middle.z())
                .scale(building.size().x(), 0.4f, building.size().z()));
    }

    private void drawBox(Matrix4fc placement) {
        shader.setModel(placement);
        shader.draw(cube);
    }
}
