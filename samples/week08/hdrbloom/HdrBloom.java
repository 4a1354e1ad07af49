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
    private final Framebuffer scene;
    private final Bloom bloom;
    private final DevelopBindings develop;
    private final Inset brightInset;
    private final Inset glowInset;
    private final Labels labels;
    private final OrbitCamera camera = new OrbitCamera()
            .target(0.2f, 1.8f, 0)
            .distance(7.4f)
            .anglesDegrees(-12, 2)
            .fieldOfViewDegrees(36);

    public HdrBloom(Gpu gpu) {
        sign = new NeonSign(gpu);
        scene = Framebuffer.describe("scene")
                .color(ColorFormat.RGBA16F)
                .depthStencil()
                .samples(4)
                .build(gpu);
        bloom = new Bloom(gpu);
        develop = DevelopBindings.load(gpu, RenderState.FLAT);
        develop.setScene(scene.colorTexture(0));
        develop.setGlow(bloom.glow());
        brightInset = new Inset(gpu, bloom.bright()).linearLight();
        glowInset = new Inset(gpu, bloom.glow()).linearLight();
        labels = new Labels(gpu);
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        scene.begin(Clear.BLACK);
        sign.draw(camera, frame.time());

        bloom.spread(scene.colorTexture(0), threshold);

        frame.backbuffer().begin(Clear.BLACK);
        develop.setBloomStrength(bloomStrength);
        develop.setExposure((float) Math.pow(2, exposureStops)); // Each stop doubles the light.
        develop.setCurve(curve.ordinal());
        develop.drawFullScreen();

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
