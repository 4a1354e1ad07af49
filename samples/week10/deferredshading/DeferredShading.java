package week10.deferredshading;

import easel.Blend;
import easel.Clear;
import easel.ColorFormat;
import easel.Compare;
import easel.Cull;
import easel.Frame;
import easel.Framebuffer;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Sampling;
import easel.Scene;
import easel.Tweak;
import easel.camera.OrbitCamera;
import easel.gl.Format;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import easel.model.Model;
import easel.text.Inset;
import easel.text.Labels;
import org.joml.Matrix4f;

/**
 * Hundreds of lights, each paying only for the pixels that it reaches. The first pass draws the garden without light,
 * into a G-buffer of color, normal and depth, shown along the bottom. The second draws a sphere around each light, and
 * adds that light to the surfaces that the G-buffer holds there. Forward shading gives the same picture, but tries every
 * light on every fragment: switch to it, and watch the frame rate.
 */
public final class DeferredShading implements Scene {
    /** What fills the window. */
    enum View {
        LIT,
        COLOR,
        NORMAL,
        DEPTH
    }

    @Tweak
    private View view = View.LIT;

    @Tweak
    private boolean deferred = true;

    @Tweak(min = 0, max = Fireflies.MOST)
    private int lightCount = Fireflies.MOST;

    @Tweak
    private boolean showBuffers = true;

    private Framebuffer gBuffer;
    private final Framebuffer light;
    private final GeometryBindings geometry;
    private final AmbientBindings ambient;
    private final VolumeBindings volumes;
    private final ForwardBindings forward;
    private final FinishBindings finish;
    private final Model garden;
    private final Mesh sphere;
    private final Fireflies fireflies;
    private final Inset[] insets;
    private final Labels labels;
    private final OrbitCamera camera = new OrbitCamera()
            .target(0, -0.8f, 0)
            .distance(17)
            .anglesDegrees(32, 30)
            .fieldOfViewDegrees(34)
            .planes(1, 80)
            .keepWidth(1)
            .stayAbove(0.5f);
    private final Matrix4f inverseViewProjection = new Matrix4f();

    public DeferredShading(Gpu gpu) {
        // exercise, step 1: Create gBuffer, as large as the window: colors in SRGB8_ALPHA8, normals in RGB10_A2,
        // task: and a depth texture in DEPTH_COMPONENT24 with Sampling.NEAREST. Then get insets from insetsOfGBuffer.
        // hint: A framebuffer with no size follows the window. Each call of color adds one attachment.
        // hint: Call Framebuffer.describe, color twice, depthTexture and build.
        gBuffer = Framebuffer.describe("G-buffer")
                .color(ColorFormat.SRGB8_ALPHA8)
                .color(ColorFormat.RGB10_A2)
                .depthTexture(Format.DEPTH_COMPONENT24, Sampling.NEAREST)
                .build(gpu);
        insets = insetsOfGBuffer(gpu);
        // starter: insets = new Inset[0];
        // end exercise

        light = Framebuffer.describe("light")
                .color(ColorFormat.RGBA16F)
                .depthRenderbuffer(Format.DEPTH_COMPONENT24)
                .build(gpu);

        geometry = GeometryBindings.load(gpu, RenderState.OPAQUE);
        ambient = AmbientBindings.load(gpu, RenderState.FLAT);
        volumes = VolumeBindings.load(gpu, volumeState());
        forward = ForwardBindings.load(gpu, RenderState.OPAQUE);
        finish = FinishBindings.load(gpu, RenderState.FLAT);
        readGBuffer(ambient.pipeline());
        readGBuffer(volumes.pipeline());
        readGBuffer(finish.pipeline());
        finish.setLight(light.colorTexture(0));

        fireflies = new Fireflies(gpu);
        volumes.setLights(fireflies.block());
        forward.setLights(fireflies.block());
        garden = Model.load(gpu, "garden.glb");
        sphere = Mesh.upload(gpu, Shapes.sphere(1.12f, 10)); // Its flat faces must still enclose a radius of 1.
        labels = new Labels(gpu);
    }

    private static RenderState volumeState() {
        // exercise, step 3: Add to the picture, and write no depth. Draw only a sphere's back faces, and only
        // task: where they lie behind the stored depth.
        // hint: RenderState.TRANSPARENT writes no depth. Change its blend, its culling and its depth test.
        // hint: You need Blend.ADD, Cull.FRONT and Compare.GREATER.
        // A sphere's far side shows even from inside it, and a surface behind that side is out of the light's reach.
        return RenderState.TRANSPARENT.withBlend(Blend.ADD).withCull(Cull.FRONT).withDepthTest(Compare.GREATER);
        // starter: return RenderState.OPAQUE;
        // end exercise
    }

    private Inset[] insetsOfGBuffer(Gpu gpu) {
        return new Inset[] {
            new Inset(gpu, gBuffer.colorTexture(0)).linearLight(),
            new Inset(gpu, gBuffer.colorTexture(1)),
            new Inset(gpu, gBuffer.depthTexture()).range(0.91f, 0.99f),
        };
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        fireflies.update(frame.time());
        if (deferred) {
            shadeDeferred();
        } else {
            shadeForward();
        }
        fireflies.draw(camera, lightCount); // What is see-through has no place in a G-buffer, and comes last.

        frame.backbuffer().begin(Clear.KEEP);
        finish.setShowColor(deferred && view == View.COLOR);
        finish.setShowNormal(deferred && view == View.NORMAL);
        finish.setShowDepth(deferred && view == View.DEPTH);
        finish.drawFullScreen();
        for (int i = 0; showBuffers && deferred && i < insets.length; i++) {
            insets[i].draw(0.28f + 0.22f * i, 0, 0.2f);
            labels.at(0.28f + 0.22f * i, 0.06f)
                    .size(0.03f)
                    .text(i == 0 ? "Color" : i == 1 ? "Normal" : "Depth")
                    .draw();
        }
    }

    private void shadeDeferred() {
        // exercise, step 1: Clear gBuffer to black, and draw the garden into it with geometry and the camera's
        // task: matrix, as shadeForward does. Then go on in geometry.frag.
        gBuffer.begin(Clear.BLACK);
        geometry.setViewProjection(camera.viewProjection());
        garden.drawParts(geometry.pipeline(), "model");
        // end exercise

        light.begin(Clear.BLACK);
        // exercise, step 2: Cover the screen with ambient.
        ambient.drawFullScreen();
        // end exercise

        // exercise, step 4: Give volumes the inverse of the camera's matrix. Then go on in volume.frag.
        volumes.setInverseViewProjection(camera.viewProjection().invert(inverseViewProjection));
        // end exercise

        // exercise, step 3: Copy gBuffer's depth to light. Give volumes the camera's matrix and position, and draw
        // task: lightCount instances of sphere with it. Then go on in volume.vert.
        gBuffer.blitDepth(light); // One image cannot be both tested against and sampled, so the test gets a copy.
        volumes.setViewProjection(camera.viewProjection());
        volumes.setEye(camera.position());
        volumes.drawInstanced(sphere, lightCount);
        // end exercise
    }

    private void shadeForward() {
        light.begin(Clear.BLACK);
        forward.setViewProjection(camera.viewProjection());
        forward.setEye(camera.position());
        forward.setLightCount(lightCount);
        garden.drawParts(forward.pipeline(), "model");
    }

    private void readGBuffer(Pipeline pipeline) {
        // exercise, step 2: Set the samplers "colors", "normals" and "depths". Then go on in gbuffer.glsl.
        pipeline.setTexture("colors", gBuffer.colorTexture(0));
        pipeline.setTexture("normals", gBuffer.colorTexture(1));
        pipeline.setTexture("depths", gBuffer.depthTexture());
        // end exercise
    }
}
