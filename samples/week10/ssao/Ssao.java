package week10.ssao;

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
import easel.model.Model;
import easel.text.Labels;
import org.joml.Vector3f;

/**
 * Soft shade in corners, guessed from the depth buffer: screen-space ambient occlusion. Around each pixel's surface, a
 * few points are tried in the half sphere above it, and the more of them lie behind something, the less of the sky
 * reaches it. Neighboring pixels try different points, and a blur averages them. The left side goes without.
 */
public final class Ssao implements Scene {
    private static final Clear BACKGROUND = Clear.color(0.62f, 0.8f, 0.93f);
    private static final Clear FLAT_NORMAL = Clear.color(0.5f, 0.5f, 1);

    /** What fills the window. */
    enum View {
        LIT,
        NOISY,
        BLURRED
    }

    private static final int SAMPLES = OcclusionBindings.KERNEL_LENGTH;

    @Tweak
    private View view = View.LIT;

    @Tweak(min = 0, max = 1)
    private float split = 0.36f;

    @Tweak(min = 0.1f, max = 2)
    private float radius = 0.8f;

    @Tweak(min = 0, max = 6)
    private float strength = 3.5f;

    private final Framebuffer gBuffer;
    private final Framebuffer noisy;
    private final Framebuffer blurred;
    private final NormalsBindings geometry;
    private final OcclusionBindings occlusion;
    private final BlurBindings blur;
    private final LitBindings lit;
    private final Model village;
    private final Labels labels;
    private final OrbitCamera camera = new OrbitCamera()
            .target(0.3f, 1.7f, -1.2f)
            .distance(14.5f)
            .anglesDegrees(24, 21)
            .fieldOfViewDegrees(28)
            .planes(1, 300)
            .keepWidth(1)
            .stayAbove(2);

    public Ssao(Gpu gpu) {
        gpu.multisample(4);
        gBuffer = Framebuffer.describe("G-buffer")
                .color(ColorFormat.RGB10_A2)
                .depthTexture(Format.DEPTH_COMPONENT24, Sampling.NEAREST)
                .build(gpu);
        noisy = Framebuffer.describe("noisy occlusion").color(ColorFormat.R8).build(gpu);
        blurred =
                Framebuffer.describe("blurred occlusion").color(ColorFormat.R8).build(gpu);

        geometry = NormalsBindings.load(gpu, RenderState.OPAQUE);
        occlusion = OcclusionBindings.load(gpu, RenderState.FLAT);
        occlusion.setNormals(gBuffer.colorTexture(0));
        occlusion.setDepths(gBuffer.depthTexture());
        for (int i = 0; i < SAMPLES; i++) {
            // A spiral of directions above the XY plane. Their lengths are shuffled, and more are short than long.
            double out = Math.sqrt((i + 0.5) / SAMPLES) * 0.97;
            float length = 0.12f + 0.88f * (float) Math.pow((i * 7 % SAMPLES + 1.0) / SAMPLES, 1.5);
            Vector3f direction =
                    new Vector3f().set(out * Math.cos(2.4 * i), out * Math.sin(2.4 * i), Math.sqrt(1 - out * out));
            occlusion.setKernel(i, direction.mul(length));
        }
        blur = BlurBindings.load(gpu, RenderState.FLAT);
        blur.setNoisy(noisy.colorTexture(0));
        blur.setNormals(gBuffer.colorTexture(0));
        blur.setDepths(gBuffer.depthTexture());
        lit = LitBindings.load(gpu, RenderState.OPAQUE);
        village = Model.load(gpu, "village.glb");
        labels = new Labels(gpu);
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        gBuffer.begin(FLAT_NORMAL);
        geometry.setViewProjection(camera.viewProjection());
        geometry.setView(camera.view());
        village.drawParts(geometry.pipeline(), "model");

        noisy.begin(Clear.KEEP);
        occlusion.setProjection(camera.projection());
        occlusion.setRadius(radius);
        occlusion.drawFullScreen();

        blurred.begin(Clear.KEEP);
        blur.setProjection(camera.projection());
        blur.drawFullScreen();

        // Drawing the village again, rather than lighting the G-buffer, keeps its edges multisampled.
        frame.backbuffer().begin(BACKGROUND);
        lit.setViewProjection(camera.viewProjection());
        lit.setOpenness((view == View.NOISY ? noisy : blurred).colorTexture(0));
        lit.setOnlyOpenness(view != View.LIT);
        lit.setStrength(strength);
        lit.setSplit(split * frame.width());
        village.drawParts(lit.pipeline(), "model");
        if (split > 0 && split < 1) {
            labels.draw("Without", split / 2, 0);
            labels.draw("With ambient occlusion", (1 + split) / 2, 0);
        }
    }
}
