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
            .anglesDegrees(8, 9)
            .keepWidth(1)
            .stayAbove(1);
    private final Islet islet;
    private final WaterBindings water;
    private final Mesh plane;
    private final Matrix4f matrix = new Matrix4f();
    private Framebuffer reflection;
    private Framebuffer land;

    /** In the order that water.frag numbers them. */
    private enum Show {
        WATER,
        REFLECTION,
        THICKNESS,
        FOAM
    }

    public Water(Gpu gpu) {
        gpu.multisample(4);
        islet = new Islet(gpu);
        plane = Mesh.upload(gpu, Shapes.plane(4000, 80));
        water = WaterBindings.load(gpu, RenderState.OPAQUE);

        // exercise, step 1: Create reflection, as large as the window, with an RGBA8 color and depthStencil().
        // task: Give its color texture to water.
        reflection = Framebuffer.describe("reflection")
                .color(ColorFormat.RGBA8)
                .depthStencil()
                .build(gpu);
        water.setReflection(reflection.colorTexture(0));
        // end exercise

        // exercise, step 2: Create land, as large as the window, with an RGBA8 color, and a depth texture in
        // task: DEPTH_COMPONENT24 with Sampling.NEAREST. Give its color texture to water.
        land = Framebuffer.describe("land")
                .color(ColorFormat.RGBA8)
                .depthTexture(Format.DEPTH_COMPONENT24, Sampling.NEAREST)
                .build(gpu);
        water.setLand(land.colorTexture(0));
        // end exercise
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);

        // exercise, step 1: Clear reflection to BLACK. Draw the islet into it, between the heights 0 and FAR, with
        // task: the matrix S * PV * S, where S negates y and PV is the camera's. Then go on in water.frag.
        // hint: S is a scaling by (1, -1, 1). Build the product in the field named matrix.
        // hint: Call scaling, then mul with the camera's viewProjection(), then scale.
        // Mirror the world in the water. Flipping the picture as well keeps the triangles' winding as it was.
        reflection.begin(BLACK);
        islet.draw(matrix.scaling(1, -1, 1).mul(camera.viewProjection()).scale(1, -1, 1), 0, FAR);
        // end exercise

        // exercise, step 2: Clear land to BLACK. Draw the islet into it with the camera's matrix, between the
        // task: heights -FAR and 0.1. Then go on in water.frag.
        land.begin(BLACK);
        islet.draw(camera.viewProjection(), -FAR, 0.1f);
        // end exercise

        // exercise, step 3: Give water land's depth texture, and the inverse of the camera's matrix as clipToWorld.
        // task: Then go on in water.frag.
        water.setLandDepth(land.depthTexture());
        water.setClipToWorld(camera.viewProjection().invert(matrix));
        // end exercise

        // A pass cannot sample the depth that it is testing against, so the land is drawn once more.
        frame.backbuffer().begin(BLACK);
        islet.draw(camera.viewProjection(), -0.1f, FAR);
        water.setViewProjection(camera.viewProjection());
        water.setEye(camera.position());
        water.setTime(frame.time());
        water.setFoamDepth(foamDepth);
        water.setRipples(ripples);
        water.setClarity(clarity);
        water.setShow(show.ordinal());
        water.draw(plane);
    }
}
