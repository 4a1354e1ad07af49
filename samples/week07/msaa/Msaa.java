package week07.msaa;

import easel.Clear;
import easel.ColorFormat;
import easel.Filter;
import easel.Frame;
import easel.Framebuffer;
import easel.Gpu;
import easel.RenderState;
import easel.Scene;
import easel.Tweak;
import easel.text.Labels;
import org.joml.Vector2f;

/**
 * Jagged edges, and four samples in each pixel to smooth them. The wheel is drawn twice. On the left, a pixel is
 * covered or it is not, so slopes become stairs and thin spokes fall apart. On the right, each pixel keeps four
 * samples, and a blit resolves them into their average. The lenses enlarge the same spot of both pictures, one square
 * for each pixel. Tick {@code showDifference} to see that only edges change.
 */
public final class Msaa implements Scene {
    @Tweak(min = 0, max = 1)
    private float divider = 0.5f;

    @Tweak(min = 0, max = 1)
    private final Vector2f lensTarget = new Vector2f(0.575f, 0.7f);

    @Tweak(min = 2, max = 16)
    private int zoom = 5;

    @Tweak
    private boolean showDifference;

    private final Wheel wheel;
    private final Framebuffer single;
    private final Framebuffer multisampled;
    private final Framebuffer resolved;
    private final CompareBindings compare;
    private final Labels labels;

    public Msaa(Gpu gpu) {
        wheel = new Wheel(gpu);
        single = Framebuffer.describe("one sample")
                .color(ColorFormat.RGBA8)
                .depthStencil()
                .build(gpu);
        // No shader can read samples in ES 3.0. They live in renderbuffers, and a blit averages them into a texture.
        multisampled = Framebuffer.describe("four samples")
                .colorRenderbuffer(ColorFormat.RGBA8)
                .depthStencil()
                .samples(4)
                .build(gpu);
        resolved = Framebuffer.describe("resolved").color(ColorFormat.RGBA8).build(gpu);

        compare = CompareBindings.load(gpu, RenderState.FLAT);
        compare.setJagged(single.colorTexture(0));
        compare.setSmoothed(resolved.colorTexture(0));
        labels = new Labels(gpu);
    }

    @Override
    public void draw(Frame frame) {
        wheel.update(frame);
        single.begin(Clear.BLACK);
        wheel.draw();

        // exercise: Draw the wheel into multisampled, and then resolve that into resolved.
        // hint: The two lines above draw the wheel into single. Do the same for multisampled.
        // hint: A resolve is a blit: call blitColor on the framebuffer that has the samples, with Filter.NEAREST.
        multisampled.begin(Clear.BLACK);
        wheel.draw();
        multisampled.blitColor(resolved, Filter.NEAREST);
        // starter: single.blitColor(resolved, Filter.NEAREST);
        // end exercise

        frame.backbuffer().begin(Clear.BLACK);
        compare.setDivider(divider);
        compare.setLensTarget(lensTarget);
        compare.setZoom(zoom);
        compare.setShowDifference(showDifference);
        compare.drawFullScreen();
        labels.draw("1 sample", 0.13f, 0);
        labels.draw("4 samples", 0.87f, 0);
    }
}
