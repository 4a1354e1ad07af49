package week07.postprocessing;

import easel.ColorSpace;
import easel.Frame;
import easel.Gpu;
import easel.RenderState;
import easel.Texture;
import easel.camera.Camera;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Something to process: a turning chain of glossy rings before a tiled wall. It draws in linear light. */
final class Chain {
    private static final float[][] COLORS = {
        {0.90f, 0.06f, 0.10f}, {1.00f, 0.50f, 0.03f}, {0.02f, 0.55f, 0.50f}, {0.35f, 0.12f, 0.85f},
    };
    private static final int RINGS_EACH_WAY = 5;

    private final Camera camera =
            new Camera().fieldOfViewDegrees(30).keepWidth(1.5f).lookAt(new Vector3f(0, 0, 10), new Vector3f());
    private final WallBindings wall;
    private final RingBindings glossy;
    private final Mesh ring;
    private final Matrix4f model = new Matrix4f();

    Chain(Gpu gpu) {
        wall = WallBindings.load(gpu, RenderState.FLAT);
        wall.setTiles(Texture.load(gpu, "tiles.png", ColorSpace.SRGB));
        glossy = RingBindings.load(gpu, RenderState.OPAQUE);
        ring = Mesh.upload(gpu, Shapes.torus(1, 0.27f, 64));
    }

    void draw(Frame frame) {
        wall.setAspect(frame.aspect());
        wall.drawFullScreen();

        camera.update(frame);
        glossy.setViewProjection(camera.viewProjection());
        glossy.setEye(camera.position());
        for (int i = -RINGS_EACH_WAY; i <= RINGS_EACH_WAY; i++) {
            float[] color = COLORS[Math.floorMod(i, COLORS.length)];
            float roll = (float) (i * Math.PI / 2) + 0.8f + 0.4f * frame.time();
            glossy.setColor(color[0], color[1], color[2]);
            glossy.setModel(model.rotationZ(0.14f).translate(1.36f * i, 0, 0).rotateX(roll));
            glossy.draw(ring);
        }
    }
}
