package easel.conformance.features;

import easel.Blend;
import easel.Clear;
import easel.Compare;
import easel.Cull;
import easel.OcclusionQuery;
import easel.RenderState;
import easel.Stencil;
import easel.TimerQuery;
import easel.gl.Gl;
import java.util.Map;
import java.util.function.Consumer;

/** Render state, and queries. */
final class StateFeatures {
    private static final RenderState DEPTH = RenderState.FLAT.withDepthTest(Compare.LESS);

    private StateFeatures() {}

    static void addTo(Map<String, Consumer<Probe>> checks) {
        checks.put("depth test and write", probe -> {
            probe.paint(DEPTH.withDepthWrite(false), -0.9f, 1, 1, 1, 1);
            probe.paint(DEPTH, 0, 1, 0, 0, 1);
            probe.paint(DEPTH, 0.5f, 0, 1, 0, 1);
            probe.expectPixel(0, 0, 255, 0, 0);
            probe.paint(DEPTH.withDepthTest(Compare.GREATER), 0.5f, 0, 0, 1, 1);
            probe.expectPixel(0, 0, 0, 0, 255);
        });
        checks.put("every comparison", StateFeatures::comparisons);
        checks.put("culling", probe -> {
            probe.paint(RenderState.FLAT.withCull(Cull.BACK), 0, 1, 0, 0, 1);
            probe.paint(RenderState.FLAT.withCull(Cull.FRONT), 0, 0, 1, 0, 1);
            probe.paint(RenderState.FLAT.withCull(Cull.BACK).withClockwiseFront(true), 0, 0, 0, 1, 1);
            probe.expectPixel(0, 0, 255, 0, 0);
        });
        checks.put("blending", probe -> {
            blend(probe, Blend.ALPHA, 89, 102, 115, 255);
            blend(probe, Blend.PREMULTIPLIED, 242, 179, 115, 255);
            blend(probe, Blend.ADD, 255, 204, 153, 255);
            blend(probe, Blend.MULTIPLY, 41, 41, 0, 64);
            blend(probe, new Blend(Gl.ONE, Gl.ONE, Gl.ONE, Gl.ONE, Gl.MAX), 204, 102, 153, 255);
            blend(probe, new Blend(Gl.ONE, Gl.ONE, Gl.ZERO, Gl.ONE, Gl.FUNC_REVERSE_SUBTRACT), 0, 0, 153, 255);
        });
        checks.put("color mask, which a clear overrides", probe -> {
            probe.paint(RenderState.FLAT.withColorWrite(true, false, true, false), 0, 1, 1, 1, 0);
            probe.expectPixel(0, 0, 255, 0, 255, 255);
            probe.gpu.backbuffer().begin(Clear.color(0, 1, 0, 0));
            probe.expectPixel(0, 0, 0, 255, 0, 0);
        });
        checks.put("polygon offset", probe -> {
            probe.paint(DEPTH, 0, 1, 0, 0, 1);
            probe.paint(DEPTH, 0, 0, 1, 0, 1);
            probe.expectPixel(0, 0, 255, 0, 0);
            probe.paint(DEPTH.withPolygonOffset(-1, -16), 0, 0, 0, 1, 1);
            probe.expectPixel(0, 0, 0, 0, 255);
        });
        checks.put("stencil", StateFeatures::stencil);
        checks.put("no state leaks between draws", probe -> {
            RenderState odd = DEPTH.withDepthTest(Compare.NEVER)
                    .withDepthWrite(false)
                    .withCull(Cull.FRONT)
                    .withBlend(Blend.MULTIPLY)
                    .withStencil(Stencil.where(Compare.NEVER, 1))
                    .withColorWrite(false, false, false, false);
            probe.paint(odd, 0, 1, 0, 0, 1);
            probe.paint(RenderState.FLAT, 0, 0, 1, 0, 1);
            probe.expectPixel(0, 0, 0, 255, 0);
        });
        checks.put("alpha to coverage", probe -> {
            probe.gpu.multisample(4);
            probe.gpu.backbuffer().begin(Clear.color(0, 0, 0));
            probe.paint(RenderState.FLAT.withAlphaToCoverage(true), 0, 1, 0, 0, 1);
            probe.paint(RenderState.FLAT.withAlphaToCoverage(true), 0, 0, 1, 0, 0);
            probe.expectPixel(3, 3, 255, 0, 0);
        });
        checks.put("occlusion queries", StateFeatures::occlusion);
        checks.put("timer queries", StateFeatures::timer);
    }

    private static void comparisons(Probe probe) {
        int[] passed = new int[Compare.values().length];
        for (Compare compare : Compare.values()) {
            probe.gpu.backbuffer().begin(Clear.color(0, 0, 0));
            probe.paint(DEPTH, 0, 0, 0, 0, 1);
            RenderState test =
                    DEPTH.withDepthTest(compare).withDepthWrite(false).withBlend(Blend.ADD);
            probe.paint(test, -0.5f, 1, 0, 0, 1);
            probe.paint(test, 0, 0, 1, 0, 1);
            probe.paint(test, 0.5f, 0, 0, 1, 1);
            byte[] pixel = probe.gpu.backbuffer().readBytes(0);
            passed[compare.ordinal()] = 100 * (pixel[0] & 1) + 10 * (pixel[1] & 1) + (pixel[2] & 1);
        }
        probe.expect("whether nearer, equal and farther pass", passed, 0, 100, 10, 110, 1, 101, 11, 111);
    }

    private static void blend(Probe probe, Blend blend, int... expected) {
        probe.gpu.backbuffer().begin(Clear.color(0.2f, 0.4f, 0.6f));
        probe.paint(RenderState.FLAT.withBlend(blend), 0, 0.8f, 0.4f, 0, 0.25f);
        probe.expectPixel(0, 0, expected);
    }

    private static void stencil(Probe probe) {
        RenderState marking = RenderState.FLAT.withStencil(Stencil.write(5)).withColorWrite(false, false, false, false);
        probe.draw(probe.cover(marking, "out vec4 color;", "if (uv.x > 0.5) discard; color = vec4(1);"));
        Stencil.Operations up = new Stencil.Operations(Gl.KEEP, Gl.KEEP, Gl.INCR);
        Stencil.Operations wipe = new Stencil.Operations(Gl.KEEP, Gl.KEEP, Gl.ZERO);
        probe.paint(marking.withStencil(Stencil.write(0).withOperations(up, wipe)), 0, 1, 1, 1, 1);
        probe.paint(RenderState.FLAT.withStencil(Stencil.where(Compare.EQUAL, 6)), 0, 1, 0, 0, 1);
        probe.paint(RenderState.FLAT.withStencil(Stencil.where(Compare.NOT_EQUAL, 6)), 0, 0, 1, 0, 1);
        probe.expectPixel(0, 0, 255, 0, 0);
        probe.expectPixel(7, 0, 0, 255, 0);
        probe.gpu.backbuffer().begin(Clear.DEPTH);
        probe.paint(
                RenderState.FLAT.withStencil(Stencil.where(Compare.EQUAL, 0)).withBlend(Blend.ADD), 0, 0, 0, 1, 1);
        probe.expectPixel(0, 0, 255, 0, 255);
    }

    private static void occlusion(Probe probe) {
        OcclusionQuery shown = OcclusionQuery.create(probe.gpu);
        OcclusionQuery hidden = OcclusionQuery.create(probe.gpu);
        shown.begin();
        probe.paint(DEPTH, 0, 1, 0, 0, 1);
        shown.end();
        hidden.begin();
        probe.paint(DEPTH, 0.5f, 0, 1, 0, 1);
        hidden.end();
        probe.gl.finish();
        probe.expect("a result arrived in its own frame", !hidden.hasResult() && hidden.isVisible());
        probe.later(() -> {
            boolean arrived = shown.hasResult() && hidden.hasResult();
            probe.expect("the results are wrong", !arrived || (shown.isVisible() && !hidden.isVisible()));
            return arrived;
        });
    }

    private static void timer(Probe probe) {
        TimerQuery timer = TimerQuery.create(probe.gpu);
        probe.expect("a time came from nowhere", Double.isNaN(timer.milliseconds()));
        probe.later(() -> {
            timer.begin();
            probe.paint(RenderState.FLAT, 0, 1, 0, 0, 1);
            timer.end();
            probe.expect("the time is negative", !timer.hasResult() || timer.milliseconds() >= 0);
            return timer.hasResult() || !probe.gl.capabilities().timerQueries();
        });
    }
}
