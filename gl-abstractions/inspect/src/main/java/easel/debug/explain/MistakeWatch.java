package easel.debug.explain;

import easel.SceneRunner;
import easel.debug.Finding;
import easel.debug.Recorder;
import easel.debug.Recording;
import easel.debug.mistakes.Mistakes;
import easel.gl.Gl;
import easel.gl.Rule;
import easel.gl.checked.GlTools;
import easel.gl.checked.Hints;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Names the mistakes that are cheap to find and certain, once and without being asked: those in a projection, and a
 * matrix that builds on the last frame's. A healthy scene pays for recording two frames, and no shader is run.
 */
public final class MistakeWatch {
    private final SceneRunner runner;
    private final CloserLook closer;
    private @Nullable Mistakes earlier;

    MistakeWatch(SceneRunner runner, CloserLook closer) {
        this.runner = runner;
        this.closer = closer;
    }

    /** Draws one more frame twice, and says what is wrong with it. This can change the scene, so it must come last. */
    public static void lookAgain(SceneRunner runner, Runnable frame) {
        MistakeWatch watch = new MistakeWatch(runner, new CloserLook.Now(runner));
        if (watch.hints().wants(Rule.WRONG_PICTURE)) {
            watch.firstFrame(frame);
            watch.lastFrame(runner::redraw);
        }
    }

    void firstFrame(Runnable frame) {
        if (!hints().wants(Rule.WRONG_PICTURE)) {
            frame.run();
            return;
        }
        try (Recording recording = Recorder.recordCalls(runner.gpu().gl(), frame)) {
            earlier = new Mistakes(recording);
        }
    }

    /** With no frame before it, only the projections can be examined. */
    void lastFrame(Runnable frame) {
        if (!hints().wants(Rule.WRONG_PICTURE)) {
            frame.run();
            return;
        }
        Mistakes mistakes;
        Gl gl = runner.gpu().gl();
        // Only a closer look at a projection draws the frame again, and the frame before tells whether one is coming.
        boolean replays = earlier == null || earlier.hasSuspectProjection();
        try (Recording recording = replays ? Recorder.record(gl, frame) : Recorder.recordCalls(gl, frame)) {
            mistakes = new Mistakes(recording);
            if (mistakes.hasSuspectProjection()) {
                closer.atProjections(mistakes, recording);
            }
        }
        if (earlier != null && mistakes.hasJumpedSince(earlier)) {
            closer.atStandstill(mistakes);
        }
        earlier = null;
        List<Finding> findings = mistakes.findings();
        if (!findings.isEmpty()) {
            String text = Explanation.paragraphs("the frame's matrices look wrong.", findings);
            hints().give(Rule.WRONG_PICTURE, text + "\n", findings.get(0).sceneLine());
        }
    }

    private Hints hints() {
        return GlTools.of(runner.gpu().gl()).hints();
    }
}
