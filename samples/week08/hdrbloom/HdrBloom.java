package week08.hdrbloom;

import easel.Clear;
import easel.ColorFormat;
import easel.Frame;
import easel.Framebuffer;
import easel.Gpu;
import easel.RenderState;
import easel.Scene;
import easel.Tweak;
import easel.camera.OrbitCamera;
import easel.text.Inset;
import easel.text.Labels;

/**
 * A neon sign that is many times brighter than a screen can show. The scene is drawn into a floating-point texture, which
 * keeps light above 1. The brightest part of it is blurred and added back as a glow, and a tone curve then fits the sum
 * into the screen's range. Change the exposure, compare clipping with the Reinhard and ACES curves, and look at the
 * steps in between.
 */
public final class HdrBloom implements Scene {
    /** The shader numbers the curves in the same order. */
    enum Curve {
        CLIP,
        REINHARD,
        ACES,
        SIDE_BY_SIDE
    }

    private static final String[] NAMES = {"Clipped", "Reinhard", "ACES"};

    @Tweak
    private Curve curve = Curve.ACES;

    @Tweak(min = -6, max = 4)
    private float exposureStops = -0.5f;

    @Tweak(min = 0, max = 1)
    private float bloomStrength = 0.4f;

    @Tweak(min = 0, max = 8)
    private float threshold = 1;

    @Tweak
    private boolean showSteps;

    private final NeonSign sign;
    private final Bloom bloom;
    private final Inset brightInset;
    private final Inset glowInset;
    private final Labels labels;
    private final OrbitCamera camera = new OrbitCamera()
            .target(0.2f, 1.8f, 0)
            .distance(7.4f)
            .anglesDegrees(-12, 2)
            .fieldOfViewDegrees(36)
            .keepWidth(1.5f)
            .stayAbove(0.2f);

    // exercise, step 1: Declare a field for a Framebuffer, and one for a DevelopBindings.
    // hint: The constructor makes both, and draw uses them.
    // hint: DevelopBindings is the class that Easel generates from develop.frag.
    private final Framebuffer scene;
    private final DevelopBindings develop;
    // end exercise

    public HdrBloom(Gpu gpu) {
        sign = new NeonSign(gpu);
        bloom = new Bloom(gpu);
        // exercise, step 1: Build a framebuffer of the window's size, with RGBA16F color, depth and 4 samples.
        // task: Load DevelopBindings with RenderState.FLAT. Its scene is that color texture, and its glow is
        // task: bloom.glow().
        // hint: It is week 7's framebuffer, with ColorFormat.RGBA16F as its format.
        // hint: After describe, call color, depthStencil, samples and build. The texture is colorTexture(0).
        scene = Framebuffer.describe("scene")
                .color(ColorFormat.RGBA16F)
                .depthStencil()
                .samples(4)
                .build(gpu);
        develop = DevelopBindings.load(gpu, RenderState.FLAT);
        develop.setScene(scene.colorTexture(0));
        develop.setGlow(bloom.glow());
        // end exercise
        brightInset = new Inset(gpu, bloom.bright()).linearLight();
        glowInset = new Inset(gpu, bloom.glow()).linearLight();
        labels = new Labels(gpu);
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        // exercise, step 1: Draw the sign into your framebuffer, and call bloom.spread with its texture and threshold.
        // task: Then draw develop.frag over the whole backbuffer, with bloomStrength, curve.ordinal(), and an exposure
        // task: of 2 to the power exposureStops.
        // hint: Each pass starts with begin(Clear.BLACK). bloom.spread has passes of its own, so it goes between them.
        // hint: The exposure is (float) Math.pow(2, exposureStops). End with drawFullScreen().
        scene.begin(Clear.BLACK);
        sign.draw(camera, frame.time());

        bloom.spread(scene.colorTexture(0), threshold);

        frame.backbuffer().begin(Clear.BLACK);
        develop.setBloomStrength(bloomStrength);
        develop.setExposure((float) Math.pow(2, exposureStops)); // Each stop doubles the light.
        develop.setCurve(curve.ordinal());
        develop.drawFullScreen();
        // starter: frame.backbuffer().begin(Clear.BLACK);
        // starter: sign.draw(camera, frame.time());
        // end exercise

        for (int i = 0; curve == Curve.SIDE_BY_SIDE && i < NAMES.length; i++) {
            labels.draw(NAMES[i], (i + 0.5f) / 3, 1);
        }
        if (showSteps) {
            brightInset.draw(0.14f, 0.44f, 0.24f);
            labels.draw("Bright part", 0.14f, 0.33f);
            glowInset.draw(0.14f, 0.16f, 0.24f);
            labels.draw("Blurred", 0.14f, 0.05f);
        }
    }
}
