package week08.hdrbloom;

import easel.ColorSpace;
import easel.Gpu;
import easel.RenderState;
import easel.Texture;
import easel.camera.Camera;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Something to bloom: a sailboat of neon tubes on a brick wall. A few point lights stand in for the tubes' light. */
final class NeonSign {
    private static final Vector3fc PINK = new Vector3f(16, 0.7f, 3.2f);
    private static final Vector3fc AMBER = new Vector3f(16, 5, 0.5f);
    private static final Vector3fc BLUE = new Vector3f(0.4f, 5.5f, 16);
    private static final float OUT = 0.2f;
    private static final float RADIUS = 0.04f;
    private static final float QUARTER_TURN = (float) Math.PI / 2;

    private final WallBindings wall;
    private final TubeBindings tube;
    private final Mesh quad;
    private final Mesh rod;
    private final Mesh joint;
    private final Mesh sun;
    private final Texture[] bricks;
    private final Texture[] cobbles;
    private final float[] hull = {-1.75f, 1.62f, 0.85f, 1.62f, 0.4f, 1.17f, -1.4f, 1.17f, -1.75f, 1.62f};
    private final float[] mainsail = {-0.45f, 1.8f, -0.45f, 3.6f, -1.6f, 1.8f, -0.45f, 1.8f};
    private final float[] jib = {-0.27f, 1.8f, -0.27f, 3.25f, 0.7f, 1.8f, -0.27f, 1.8f};
    private final float[] wave = new float[2 * 41];
    private final Matrix4f model = new Matrix4f();

    NeonSign(Gpu gpu) {
        wall = WallBindings.load(gpu, RenderState.OPAQUE);
        tube = TubeBindings.load(gpu, RenderState.OPAQUE);
        tube.setRepeats(1, 1);
        quad = Mesh.upload(gpu, Shapes.quad());
        rod = Mesh.upload(gpu, Shapes.cylinder(RADIUS, 1, 12));
        joint = Mesh.upload(gpu, Shapes.sphere(RADIUS, 12));
        sun = Mesh.upload(gpu, Shapes.torus(0.5f, RADIUS, 40));
        bricks = maps(gpu, "brick-color.jpg", "brick-normal.jpg");
        cobbles = maps(gpu, "stone-color.jpg", "stone-normal.jpg");
        light(0, -0.8f, 2.4f, PINK);
        light(1, 0.1f, 2.1f, PINK);
        light(2, 1.7f, 2.9f, AMBER);
        light(3, -1.7f, 0.8f, BLUE);
        light(4, 0.1f, 0.7f, BLUE);
        light(5, 1.9f, 0.8f, BLUE);
    }

    void draw(Camera camera, float time) {
        wall.setViewProjection(camera.viewProjection());
        wall.setEye(camera.position());
        drawWall(bricks, model.translation(0, 9, 0));
        drawWall(cobbles, model.translation(0, 0, 9).rotateX(-QUARTER_TURN));

        tube.setViewProjection(camera.viewProjection());
        tube.setEye(camera.position());
        tube.setRadiance(PINK);
        drawTube(mainsail);
        drawTube(jib);
        tube.setRadiance(AMBER);
        drawTube(hull);
        draw(sun, model.translation(1.7f, 2.9f, OUT).rotateX(QUARTER_TURN));
        for (int ray = 0; ray < 12; ray++) {
            model.translation(1.7f, 2.9f, OUT).rotateZ(ray * QUARTER_TURN / 3);
            draw(rod, model.translate(0, 0.77f, 0).scale(1, 0.2f, 1));
        }
        tube.setRadiance(BLUE);
        drawWave(-2.5f, 5.2f, 0.92f, time);
        drawWave(-1.6f, 3.6f, 0.6f, 2 - time);
    }

    private void drawWave(float left, float width, float height, float phase) {
        for (int i = 0; i < wave.length; i += 2) {
            wave[i] = left + width * i / (wave.length - 2);
            wave[i + 1] = height + 0.08f * (float) Math.sin(6 * wave[i] + phase);
        }
        drawTube(wave);
    }

    /** Joins points on the wall: x, y, x, y and so on. */
    private void drawTube(float[] points) {
        for (int i = 2; i < points.length; i += 2) {
            float x = points[i - 2] - points[i];
            float y = points[i - 1] - points[i + 1];
            draw(joint, model.translation(points[i], points[i + 1], OUT));
            model.rotateZ((float) Math.atan2(-x, y)).scale(1, (float) Math.sqrt(x * x + y * y), 1);
            draw(rod, model.translate(0, 0.5f, 0));
        }
    }

    private void draw(Mesh mesh, Matrix4f place) {
        tube.setModel(place);
        tube.draw(mesh);
    }

    private void drawWall(Texture[] maps, Matrix4f place) {
        wall.setColorMap(maps[0]);
        wall.setNormalMap(maps[1]);
        wall.setModel(place.scale(18));
        wall.setRepeats(9, 9);
        wall.draw(quad);
    }

    private void light(int index, float x, float y, Vector3fc color) {
        wall.getLights(index).setPosition(x, y, 0.75f);
        wall.getLights(index).setColor(color);
    }

    private static Texture[] maps(Gpu gpu, String color, String normal) {
        return new Texture[] {Texture.load(gpu, color, ColorSpace.SRGB), Texture.load(gpu, normal, ColorSpace.LINEAR)};
    }
}
