package easel.conformance.debug;

import static easel.conformance.debug.DebugChecks.HEIGHT;
import static easel.conformance.debug.DebugChecks.WIDTH;
import static easel.conformance.debug.DebugChecks.expect;
import static easel.conformance.debug.DebugChecks.frame;

import easel.Backend;
import easel.Clear;
import easel.ColorFormat;
import easel.FrameStatistics;
import easel.Framebuffer;
import easel.Gpu;
import easel.Pipeline;
import easel.Primitive;
import easel.RenderState;
import easel.Scene;
import easel.SceneRunner;
import easel.TimerQuery;

/** Checks the statistics of two passes, of which the scene may time the second itself. */
final class StatisticsCheck implements DebugChecks.Check {
    private final boolean ownTimer;
    private SceneRunner runner;
    private FrameStatistics statistics;
    private TimerQuery timer;

    StatisticsCheck(boolean ownTimer) {
        this.ownTimer = ownTimer;
    }

    @Override
    public boolean stage(int number, Backend backend) {
        if (number == 0) {
            runner = new SceneRunner(backend, this::scene, WIDTH, HEIGHT);
        }
        frame(runner);
        expect(statistics.draws() + " draws", statistics.draws() == 3);
        expect(statistics.triangles() + " triangles", statistics.triangles() == 7);
        expect("no state changes", statistics.stateChanges() >= 4);
        expect(statistics.memoryBytes() + " bytes", statistics.memoryBytes() == 8 * WIDTH * HEIGHT + 8 * 16 * 16);
        expect(
                "other passes",
                statistics.passCount() == 2 && statistics.passName(0).equals("first"));
        boolean hasTimers = backend.driver().capabilities().timerQueries();
        boolean arrived = statistics.passMilliseconds(0) >= 0
                && (ownTimer ? timer.hasResult() : statistics.passMilliseconds(1) >= 0);
        expect("times from nowhere", hasTimers || !arrived);
        expect("times never arrived", number < 300);
        if (number < 6 || (hasTimers && !arrived)) {
            return true;
        }
        runner.close();
        return false;
    }

    private Scene scene(Gpu gpu) {
        statistics = gpu.statistics();
        timer = TimerQuery.create(gpu);
        Framebuffer first = Framebuffer.describe("first")
                .size(16, 16)
                .color(ColorFormat.RGBA16F)
                .build(gpu);
        Pipeline pipeline = Pipeline.fromSource(
                gpu,
                "#version 300 es\nvoid main() { gl_Position = vec4(gl_VertexID & 1, gl_VertexID >> 1, 0, 1); }",
                "#version 300 es\nout highp vec4 color; void main() { color = vec4(1); }",
                RenderState.FLAT);
        return frame -> {
            first.begin(Clear.color(0, 0, 0));
            pipeline.drawVertices(Primitive.TRIANGLES, 6);
            frame.backbuffer().begin(Clear.color(0, 0, 0));
            if (ownTimer) {
                timer.begin();
            }
            pipeline.drawVertices(Primitive.TRIANGLE_STRIP, 7);
            if (ownTimer) {
                timer.end();
            }
            pipeline.drawVertices(Primitive.LINES, 2);
        };
    }
}
