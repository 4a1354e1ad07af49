package week12.water;

import easel.Clear;
import easel.ColorFormat;
import easel.Frame;
import easel.Framebuffer;
import easel.Gpu;
import easel.RenderState;
import easel.Sampling;
import easel.Scene;
import easel.Tweak;
import easel.camera.OrbitCamera;
import easel.gl.Format;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import org.joml.Matrix4f;

/**
 * Water, made from two pictures of the land. One is taken from under the surface, and is the reflection. The other is
 * what lies under water, with its depth, from which the water's shader works out how much water lies in front of the bottom.
 * That thickness tints the shallows, and puts foam wherever it is nearly zero. Ripples only nudge the places at which
 * the two pictures are read.
 */
public final class Water implements Scene {
    private static final Clear BLACK = Clear.BLACK;
    private static final float FAR = 3000;

    @Tweak
    private Show show = Show.WATER;

    @Tweak(min = 0, max = 1.5f)
    private float foamDepth = 0.5f;

    @Tweak(min = 0, max = 3)
    private float ripples = 1;

    @Tweak(min = 0.2f, max = 4)
    private float clarity = 1;

    private final OrbitCamera camera = new OrbitCamera()
            .fieldOfViewDegrees(38)
            .planes(0.5f, FAR)
            .target(0.6f, 1.5f, 2)
            .distance(17.5f)
            .anglesDegrees(8, 9);
    private final Islet islet;
    private final Framebuffer reflection;
    private final Framebuffer land;
    private final WaterBindings water;
    private final Mesh plane;
    private final Matrix4f matrix = new Matrix4f();

    /** In the order that water.frag numbers them. */
    private enum Show {
        WATER,
        REFLECTION,
        THICKNESS,
        FOAM
    }

    public Water(Gpu gpu) {
        islet = new Islet(gpu);
        reflection = Framebuffer.describe("reflection")
                .color(ColorFormat.RGBA8)
                .depthStencil()
                .build(gpu);
        land = Framebuffer.describe("land")
                .color(ColorFormat.RGBA8)
                .depthTexture(Format.DEPTH_COMPONENT24, Sampling.NEAREST)
                .build(gpu);
        gpu.multisample(4);
        plane = Mesh.upload(gpu, Shapes.plane(4000, 80));
        water = WaterBindings.load(gpu, RenderState.OPAQUE);
        water.setReflection(reflection.colorTexture(0));
        water.setLand(land.colorTexture(0));
        water.setLandDepth(land.depthTexture());
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);

        // Mirror the world in the water. Flipping the picture as well keeps the triangles' winding as it was.
        reflection.begin(BLACK);
        islet.draw(matrix.scaling(1, -1, 1).mul(camera.viewProjection()).scale(1, -1, 1), 0, FAR);

        land.begin(BLACK);
        islet.draw(camera.viewProjection(), -FAR, 0.1f);

        // A pass cannot sample the depth that it is testing against, so the land is drawn once more.
        frame.backbuffer().begin(BLACK);
        islet.draw(camera.viewProjection(), -0.1f, FAR);
        water.setViewProjection(camera.viewProjection());
        water.setClipToWorld(camera.viewProjection().invert(matrix));
        water.setEye(camera.position());
        water.setTime(frame.time());
        water.setFoamDepth(foamDepth);
        water.setRipples(ripples);
        water.setClarity(clarity);
        water.setShow(show.ordinal());
        water.draw(plane);
    }
}
