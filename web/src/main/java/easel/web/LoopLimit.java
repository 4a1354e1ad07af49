package easel.web;

import easel.reload.LoopSurvey;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Performance;

/**
 * What the loops of a served scene call. While a loop runs, a page can neither show a message nor hear of a save. So
 * where a window only speaks up, this stops the loop.
 */
public final class LoopLimit {
    /** A page has one thread, and so one limit. */
    private static final LoopLimit PAGE = new LoopLimit();

    /** Reading the clock takes as long as many turns of a short loop. */
    private static final int MOST_TURNS_BETWEEN_LOOKS = 256;
    /** A longer gap is a breakpoint, or a wait for the GPU, and is not counted. */
    private static final double PAUSE_MILLISECONDS = 250;

    private static final double SURVEY_MILLISECONDS = 400;

    private final double mostSeconds = secondsInAddress(LoopSurvey.PATIENCE_SECONDS);
    private final Task reset = this::reset;
    private int turnsBetweenLooks;
    private int turnsLeft;
    private double lastLook = -1;
    private double spent;
    private @Nullable LoopSurvey survey;

    /** Its message is the whole report. It is an Error so that it passes {@code catch (Exception e)}. */
    static final class Stopped extends Error {
        private static final long serialVersionUID = 1;

        Stopped(String report) {
            super(report);
        }
    }

    @JSFunctor
    private interface Task extends JSObject {
        void run();
    }

    private LoopLimit() {}

    /** The scene enters the loop at a place, or goes around it once more. */
    public static void pass(String place, boolean entering) {
        if (--PAGE.turnsLeft < 0) {
            PAGE.look(place, entering);
        }
    }

    private void look(String place, boolean entering) {
        double now = Performance.now();
        if (lastLook < 0) {
            whenScriptReturns(reset);
            lastLook = now;
        }
        double gap = now - lastLook;
        lastLook = now;
        spent += gap < PAUSE_MILLISECONDS ? gap : 0;
        turnsBetweenLooks = gap > 10 ? 0 : Math.min(2 * turnsBetweenLooks + 1, MOST_TURNS_BETWEEN_LOOKS);
        turnsLeft = turnsBetweenLooks;
        if (spent > 1000 * mostSeconds) {
            turnsLeft = 0;
            LoopSurvey loops = survey == null ? new LoopSurvey() : survey;
            survey = loops;
            loops.pass(place, entering);
            if (spent > 1000 * mostSeconds + SURVEY_MILLISECONDS) {
                throw new Stopped("This loop ran for more than " + (int) mostSeconds + " s, so it was stopped.\n  at "
                        + loops.place() + "\nTry: make sure that it ends, and save."
                        + " If it is only slow, add ?wait=60 to the page's address, to give it 60 s.");
            }
        }
    }

    private void reset() {
        turnsBetweenLooks = 0;
        turnsLeft = 0;
        lastLook = -1;
        spent = 0;
        survey = null;
    }

    @JSBody(params = "task", script = "queueMicrotask(task);")
    private static native void whenScriptReturns(Task task);

    @JSBody(params = "usual", script = "return Number(new URLSearchParams(location.search).get('wait')) || usual;")
    private static native double secondsInAddress(double usual);
}
