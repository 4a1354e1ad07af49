package easel.gl.checked;

import easel.gl.Gl;
import easel.gl.GlNames;
import easel.gl.Host;
import easel.gl.Rule;
import easel.gl.state.QueryState;
import org.jspecify.annotations.Nullable;

/** The checked calls on queries. As in a browser, a result never arrives in the frame that asked for it. */
abstract class CheckedQueries extends CheckedDraws {
    @Nullable
    FrameObserver observer;

    CheckedQueries(Gl driver, Host host) {
        super(driver, host);
    }

    @Override
    public final int createQuery() {
        enter();
        return register(new QueryState(), driver.createQuery());
    }

    @Override
    public final void deleteQuery(int handle) {
        if (retire(QUERY, handle) instanceof QueryState query) {
            if (query.running) {
                endQuery(query.target);
            }
            driver.deleteQuery(query.driverHandle);
        }
    }

    @Override
    public final void beginQuery(int target, int handle) {
        int slot = slotOf("beginQuery", target);
        QueryState query = (QueryState) find(QUERY, handle);
        if (mirror.queries[slot] != null) {
            throw Rule.QUERY_ORDER.broken(query + " is begun while " + mirror.queries[slot] + " is still running.");
        }
        if (query.target != 0 && query.target != target) {
            throw Rule.QUERY_ORDER.broken(
                    query + " measures " + GlNames.of(query.target) + ", and is begun as " + GlNames.of(target) + ".");
        }
        query.target = target;
        query.running = true;
        query.available = false;
        mirror.queries[slot] = query;
        noteChange(TARGET);
        if (target == TIME_ELAPSED && observer != null) {
            observer.sceneTimerBegins();
        }
        driver.beginQuery(target, query.driverHandle);
        nowExists(query);
    }

    @Override
    public final void endQuery(int target) {
        int slot = slotOf("endQuery", target);
        QueryState query = mirror.queries[slot];
        if (query == null || query.target != target) {
            throw Rule.QUERY_ORDER.broken("endQuery was called with no " + GlNames.of(target) + " query running.");
        }
        query.running = false;
        query.endedInFrame = mirror.frame;
        mirror.queries[slot] = null;
        driver.endQuery(target);
    }

    @Override
    public final int getQueryObjecti(int handle, int name) {
        enter();
        Require.constant(
                name == QUERY_RESULT || name == QUERY_RESULT_AVAILABLE,
                "getQueryObjecti",
                name,
                "QUERY_RESULT_AVAILABLE or QUERY_RESULT");
        QueryState query = (QueryState) find(QUERY, handle);
        if (query.target == 0 || query.running) {
            throw Rule.QUERY_ORDER.broken(query + " is asked for its result before it has ended.");
        }
        if (!query.available && query.endedInFrame != mirror.frame) {
            query.available = driver.getQueryObjecti(query.driverHandle, QUERY_RESULT_AVAILABLE) != 0;
        }
        if (name == QUERY_RESULT_AVAILABLE) {
            return query.available ? 1 : 0;
        }
        if (!query.available) {
            throw Rule.QUERY_ORDER.broken("the result of " + query + " is read before it is available.");
        }
        return driver.getQueryObjecti(query.driverHandle, QUERY_RESULT);
    }

    private int slotOf(String call, int target) {
        enter();
        if (target == TIME_ELAPSED && !driver.capabilities().timerQueries()) {
            throw Rule.OVER_LIMIT.broken("this GPU or browser has no timer queries.");
        }
        return switch (target) {
            case ANY_SAMPLES_PASSED, ANY_SAMPLES_PASSED_CONSERVATIVE -> 0;
            case TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN -> 1;
            case TIME_ELAPSED -> 2;
            default -> throw Require.badConstant(call, target, "a target such as ANY_SAMPLES_PASSED");
        };
    }
}
