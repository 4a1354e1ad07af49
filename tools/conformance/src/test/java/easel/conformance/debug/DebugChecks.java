package easel.conformance.debug;

import easel.Backend;
import easel.Blend;
import easel.Clear;
import easel.Compare;
import easel.Gpu;
import easel.Pipeline;
import easel.Primitive;
import easel.RenderState;
import easel.Scene;
import easel.SceneRunner;
import easel.conformance.features.FeatureScenes;
import easel.debug.FloatImage;
import easel.debug.ImageRef;
import easel.debug.Recorder;
import easel.debug.Recording;
import easel.debug.Replay;
import easel.debug.Step;
import easel.debug.Trace;
import easel.debug.capture.Capture;
import easel.gl.Gl;
import easel.gl.Rule;
import easel.gl.checked.GlTools;
import easel.gl.state.FramebufferState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Checks of the recorder, replays and statistics, written once for both backends. */
final class DebugChecks {
    static final int WIDTH = 64;
    static final int HEIGHT = 48;

    /** One check, in stages. A browser gets to end its frame between them. */
    interface Check {
        /** Says whether there is another stage. */
        boolean stage(int number, Backend backend);
    }

    private DebugChecks() {}

    static Map<String, Check> all() {
        Map<String, Check> checks = new LinkedHashMap<>();
        checks.put("a replay draws what the frame drew", once(DebugChecks::replayEqualsFrame));
        checks.put("a replay starts with what a multisampled target held", once(DebugChecks::replayKeepsSamples));
        checks.put(
                "a capture leaves later frames as they were",
                once(backend -> laterFramesUnchanged(backend, Busy::new)));
        checks.put(
                "also where a frame remakes its objects",
                once(backend -> laterFramesUnchanged(backend, Restless::new)));
        checks.put("every kind of image is read", once(DebugChecks::imagesAreRead));
        checks.put("a frame that throws leaves no recorder behind", once(DebugChecks::failingFrame));
        checks.put("a trace has names", once(DebugChecks::traceHasNames));
        checks.put("statistics", new StatisticsCheck(false));
        checks.put("statistics beside a scene's timer", new StatisticsCheck(true));
        FeatureScenes.all()
                .forEach(
                        (name, scene) -> checks.put("replay: " + name, once(backend -> replayFeature(backend, scene))));
        return checks;
    }

    private static Check once(Consumer<Backend> check) {
        return (number, backend) -> {
            check.accept(backend);
            return false;
        };
    }

    private static void replayFeature(Backend backend, Function<Gpu, Scene> scene) {
        int size = FeatureScenes.SIZE;
        try (SceneRunner runner = new SceneRunner(backend, scene, size, size)) {
            expectReplayEqualsFrame(runner, () -> runner.frame(SceneRunner.STEP, size, size));
        }
        try (SceneRunner runner = new SceneRunner(backend, scene, size, size)) {
            expect(
                    "no data",
                    Capture.of(runner.gpu().gl(), () -> runner.frame(SceneRunner.STEP, size, size)).length > 0);
        }
    }

    private static void replayEqualsFrame(Backend backend) {
        try (SceneRunner runner = busy(backend, 2)) {
            expectReplayEqualsFrame(runner, () -> frame(runner));
        }
    }

    /** The second frame adds to the first one's color, but only where the first one's depth lets it. */
    private static void replayKeepsSamples(Backend backend) {
        Function<Gpu, Scene> setup = gpu -> {
            gpu.multisample(4);
            gpu.silence(Rule.BLEND_WRITES_DEPTH);
            gpu.silence(Rule.DEPTH_NOT_CLEARED);
            Pipeline pipeline = Pipeline.fromSource(
                    gpu,
                    "#version 300 es\nuniform float reach; void main() {"
                            + " gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * reach - 1.0, reach / 4.0, 1); }",
                    "#version 300 es\nout highp vec4 color; void main() { color = vec4(0.4); }",
                    RenderState.FLAT.withDepthTest(Compare.LESS).withBlend(Blend.ADD));
            return frame -> {
                frame.backbuffer().begin(frame.index() == 0 ? Clear.color(0.2f, 0, 0) : Clear.KEEP);
                pipeline.setFloat("reach", frame.index() + 1);
                pipeline.drawVertices(Primitive.TRIANGLE_STRIP, 4);
            };
        };
        try (SceneRunner runner = new SceneRunner(backend, setup, WIDTH, HEIGHT)) {
            frame(runner);
            expectReplayEqualsFrame(runner, () -> frame(runner));
        }
    }

    private static void expectReplayEqualsFrame(SceneRunner runner, Runnable frame) {
        try (Recording recording = Recorder.record(runner.gpu().gl(), frame)) {
            byte[] drawn = runner.gpu().backbuffer().readBytes(0);
            Replay replay = recording.replay();
            for (int round = 0; round < 2; round++) {
                replay.rewind();
                replay.runToEnd();
                float[] replayed = replay.read(ImageRef.of(recording.mirror().backbuffer.attachments[0]))
                        .rgba();
                for (int i = 0; i < drawn.length; i++) {
                    expect("the replay differs from the frame", Math.round(255 * replayed[i]) == (drawn[i] & 0xFF));
                }
            }
        }
    }

    /** The third frame also has a new size, so it makes its targets again. */
    private static void laterFramesUnchanged(Backend backend, Function<Gpu, Scene> scene) {
        List<byte[]> plain = new ArrayList<>();
        for (boolean watched : new boolean[] {false, true}) {
            try (SceneRunner runner = new SceneRunner(backend, scene, WIDTH, HEIGHT)) {
                for (int i = 0; i < 8; i++) {
                    int width = i < 2 ? WIDTH : WIDTH - 8;
                    Runnable frame = () -> runner.frame(SceneRunner.STEP, width, HEIGHT);
                    if (watched && i == 5) {
                        vandalize(runner, frame);
                    } else if (watched && i % 2 == 0) {
                        Capture.of(runner.gpu().gl(), frame);
                    } else {
                        frame.run();
                    }
                    plain.add(runner.screenshot().rgba());
                    expect("frame " + i + " differs", Arrays.equals(plain.get(plain.size() - 1), plain.get(i)));
                }
            }
        }
        expect("the scene stands still", !Arrays.equals(plain.get(6), plain.get(7)));
    }

    /** Wipes the target of each draw in a replay, and then abandons another halfway. */
    private static void vandalize(SceneRunner runner, Runnable frame) {
        try (Recording recording = Recorder.record(runner.gpu().gl(), frame)) {
            Replay replay = recording.replay();
            for (Step step : recording.steps()) {
                replay.runThrough(step);
                if (step.target().drawnColor(1) == null) {
                    replay.gl().clearColor(1, 0, 1, 1);
                    replay.gl().clear(Gl.COLOR_BUFFER_BIT);
                }
            }
            replay.runThrough(recording.steps().get(0));
            replay.gl().colorMask(false, true, false, true);
            replay.gl().enable(Gl.RASTERIZER_DISCARD);
        }
    }

    private static void imagesAreRead(Backend backend) {
        try (SceneRunner runner = busy(backend, 2);
                Recording recording = Recorder.record(runner.gpu().gl(), () -> frame(runner))) {
            Replay replay = recording.replay();
            Step last = draw(recording, "backbuffer", 1);
            replay.runUpTo(last);
            FloatImage stencil = replay.readStencil(last.target().stencil(), 1);
            expectNear("multisampled stencil", stencil.get(58, 6, 0), 165);
            expectNear("stencil elsewhere", stencil.get(6, 6, 0), 0);
            expectNear("multisampled depth", replay.read(last.target().depth()).get(6, 6, 0), 1);
            expectNear(
                    "multisampled color",
                    replay.read(last.target().drawnColor(0), 2).get(29, 3, 2),
                    0.5f);
            for (int face = 0; face < 6; face++) {
                FloatImage sky = replay.read(texture(last, "sky").at(face, 0));
                expectNear("face " + face, sky.get(0, 0, 0), face / 8f);
                expectNear("its second texel", sky.get(1, 0, 1) - sky.get(1, 0, 2), 1);
                expectNear("its second row", sky.get(0, 1, 2) - sky.get(0, 1, 1), 1);
            }
            expectNear(
                    "an sRGB layer",
                    replay.read(texture(last, "layers").at(0, 2)).get(0, 0, 2),
                    0.578f);
            expectNear(
                    "a texel that is replaced later",
                    replay.read(texture(last, "counter")).get(0, 1, 1),
                    40 / 255f);
            FloatImage shadow = replay.read(texture(last, "shadow"));
            expectNear("depth with a comparison", shadow.get(16, 8, 0), 0.505f);
            expectNear("cleared depth", shadow.get(0, 31, 0), 1);

            Step odd = recording.steps().get(draw(recording, "trail", 0).index() - 1);
            replay.runThrough(odd);
            FloatImage floats = replay.read(odd.target().drawnColor(0));
            expect("NaN is lost", Float.isNaN(floats.get(0, 0, 0)));
            expectNear("a float", floats.get(8, 0, 0), 3.5f);
            expectNear("an integer", replay.read(odd.target().drawnColor(1)).get(1, 0, 0), -4);
            expect("a depth attachment appeared", odd.target().attachments().get(FramebufferState.DEPTH) == null);
        }
    }

    private static void failingFrame(Backend backend) {
        try (SceneRunner runner = busy(backend, 1)) {
            try {
                Capture.of(runner.gpu().gl(), () -> {
                    frame(runner);
                    throw new IllegalStateException("the scene's own");
                });
                expect("nothing was thrown", false);
            } catch (IllegalStateException thrown) {
                expect("the recorder stayed", GlTools.of(runner.gpu().gl()).driver() == backend.driver());
            }
        }
    }

    private static void traceHasNames(Backend backend) {
        try (SceneRunner runner = busy(backend, 1);
                Recording recording = Recorder.record(runner.gpu().gl(), () -> frame(runner))) {
            String trace = String.join("\n", new Trace(recording).lines());
            String[] parts = {
                "glPushDebugGroup(\"shadow\")\n  glBindFramebuffer(GL_FRAMEBUFFER, \"shadow\")\n",
                "glUniformMatrix4fv(model, [1.5, 0, 0, 0, 0, 1.5, 0, 0, 0, 0, 0.5, 0, 0, 0, 0, 1])",
                "glEnable(GL_BLEND)",
                "glBufferSubData(GL_",
                "glBeginTransformFeedback(GL_POINTS)",
                "glCreateVertexArray() = \"short-lived\"",
                "glDeleteVertexArray(\"short-lived\")",
                "glDrawArrays(GL_TRIANGLES, 0, 3)  // Busy.java:",
                " \"sky\"",
                "sky = unit ",
                "onerror=\\\"window.injected=1\\\"><!--frame--> é\\x1b\")"
            };
            for (String part : parts) {
                expect(part + " is not in\n" + trace, trace.contains(part));
            }
        }
    }

    private static SceneRunner busy(Backend backend, int frames) {
        SceneRunner runner = new SceneRunner(backend, Busy::new, WIDTH, HEIGHT);
        for (int i = 0; i < frames; i++) {
            frame(runner);
        }
        return runner;
    }

    static void frame(SceneRunner runner) {
        runner.frame(SceneRunner.STEP, WIDTH, HEIGHT);
    }

    private static Step draw(Recording recording, String pass, int number) {
        List<Step> draws = new ArrayList<>(recording.steps());
        draws.removeIf(step -> step.draw() == null || !step.pass().name().equals(pass));
        return draws.get(number);
    }

    private static ImageRef texture(Step step, String sampler) {
        List<Step.TextureUse> uses = new ArrayList<>(step.draw().textures());
        uses.removeIf(use -> !use.name().equals(sampler));
        return uses.get(0).image();
    }

    private static void expectNear(String what, float actual, float expected) {
        expect(what + " is " + actual + ", not " + expected, Math.abs(actual - expected) < 0.01f);
    }

    static void expect(String otherwise, boolean holds) {
        if (!holds) {
            throw new AssertionError(otherwise);
        }
    }
}
