package easel;

import easel.gl.Gl;
import easel.gl.Rule;
import easel.gl.checked.FrameObserver;
import easel.gl.checked.GlTools;
import java.util.Arrays;

/**
 * Times each pass with a {@code TIME_ELAPSED} query. The queries are the driver's, so the scene never meets them. Frames
 * go untimed while results are on their way, and nothing ever waits for one.
 */
final class PassTimer implements FrameObserver {
    private static final int MOST_PASSES = 64;

    /** The place of the scene's running timer among the mirror's queries. */
    private static final int SCENE_TIMER = 2;

    private final GlTools tools;
    private final Runnable atFrameEnd;
    private final int[] queries = new int[MOST_PASSES];

    /** The passes of this frame, of the last, and of the one whose results are awaited. */
    private final String[] current = new String[MOST_PASSES];

    private final String[] last = new String[MOST_PASSES];
    private final String[] timed = new String[MOST_PASSES];
    private int currentCount;
    private int lastCount;
    private int timedCount;

    /** Whether a timed pass had the timer to itself. */
    private final boolean[] whole = new boolean[MOST_PASSES];

    private final double[] milliseconds = new double[MOST_PASSES];
    private boolean timing;
    private boolean running;
    private boolean disjointForScene;
    private boolean disjointForPasses;

    PassTimer(GlTools tools, Runnable atFrameEnd) {
        this.tools = tools;
        this.atFrameEnd = atFrameEnd;
        Arrays.fill(milliseconds, Double.NaN);
    }

    int count() {
        return lastCount;
    }

    String name(int pass) {
        return last[existing(pass)];
    }

    double milliseconds(int pass) {
        return milliseconds[existing(pass)];
    }

    @Override
    public void passBegan(String name) {
        stop();
        int pass = currentCount;
        if (pass == MOST_PASSES) {
            return;
        }
        current[currentCount++] = name;
        if (timing) {
            timed[timedCount++] = name;
            running = tools.mirror().queries[SCENE_TIMER] == null;
            whole[pass] = running;
        }
        if (running) {
            if (queries[pass] == 0) {
                queries[pass] = tools.driver().createQuery();
            }
            tools.driver().beginQuery(Gl.TIME_ELAPSED, queries[pass]);
        }
    }

    @Override
    public void sceneTimerBegins() {
        if (running) {
            whole[timedCount - 1] = false;
            stop();
        }
    }

    @Override
    public int takeDisjoint() {
        readDisjoint();
        boolean disjoint = disjointForScene;
        disjointForScene = false;
        return disjoint ? 1 : 0;
    }

    @Override
    public void frameEnded() {
        stop();
        for (int pass = 0; pass < currentCount; pass++) {
            if (!current[pass].equals(last[pass])) {
                last[pass] = current[pass];
                milliseconds[pass] = Double.NaN;
            }
        }
        lastCount = currentCount;
        currentCount = 0;
        timing = !timing && tools.driver().capabilities().timerQueries() && collect();
        atFrameEnd.run();
    }

    @Override
    public void closing() {
        for (int query : queries) {
            if (query != 0) {
                tools.driver().deleteQuery(query);
            }
        }
    }

    /** Takes the awaited results if all have arrived, and says whether the queries are free again. */
    private boolean collect() {
        for (int pass = 0; pass < timedCount; pass++) {
            if (whole[pass] && tools.driver().getQueryObjecti(queries[pass], Gl.QUERY_RESULT_AVAILABLE) == 0) {
                return false;
            }
        }
        readDisjoint();
        for (int pass = 0; pass < timedCount && !disjointForPasses; pass++) {
            if (timed[pass].equals(last[pass])) {
                milliseconds[pass] = whole[pass]
                        ? TimerQuery.toMilliseconds(tools.driver().getQueryObjecti(queries[pass], Gl.QUERY_RESULT))
                        : Double.NaN;
            }
        }
        disjointForPasses = false;
        timedCount = 0;
        return true;
    }

    private void readDisjoint() {
        boolean disjoint = tools.driver().getInteger(Gl.GPU_DISJOINT) != 0;
        disjointForScene |= disjoint;
        disjointForPasses |= disjoint;
    }

    private void stop() {
        if (running) {
            running = false;
            tools.driver().endQuery(Gl.TIME_ELAPSED);
        }
    }

    private int existing(int pass) {
        if (pass < 0 || pass >= lastCount) {
            throw Rule.BAD_VALUE.broken("pass " + pass + " was asked about, and the last frame had " + lastCount + ".");
        }
        return pass;
    }
}
