package easel.desktop.gl;

import easel.gl.DataTypes;
import org.lwjgl.opengles.GLES30;
import org.lwjgl.system.JNI;

/** Draws, transform feedback and queries. */
abstract class LwjglDraws extends LwjglFramebuffers {
    private static final int PRIMITIVE_RESTART = 0x8F9D;
    private static final int[] QUERY_TARGETS = {
        ANY_SAMPLES_PASSED, ANY_SAMPLES_PASSED_CONSERVATIVE, TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN, TIME_ELAPSED
    };

    /** {@code glPrimitiveRestartIndex} where the driver cannot tell that index from the index type, or else 0. */
    private final long setRestartIndex;

    private final int[] runningQueries = new int[QUERY_TARGETS.length];

    /** LWJGL's calls that return one number allocate a buffer for it, and timers are asked in every frame. */
    final int[] answer = new int[1];

    private int restartType;
    private int restartIndex;

    LwjglDraws(Driver driver) {
        super(driver);
        setRestartIndex = driver.takesEs3() ? 0 : driver.functions().getFunctionAddress("glPrimitiveRestartIndex");
        GLES30.glEnable(driver.takesEs3() ? GLES30.GL_PRIMITIVE_RESTART_FIXED_INDEX : PRIMITIVE_RESTART);
    }

    @Override
    public final void drawArrays(int mode, int first, int count) {
        neverRestartBelow(first + count);
        lastShaders.draw();
        GLES30.glDrawArrays(mode, first, count);
    }

    @Override
    public final void drawArraysInstanced(int mode, int first, int count, int instances) {
        neverRestartBelow(first + count);
        lastShaders.draw();
        GLES30.glDrawArraysInstanced(mode, first, count, instances);
    }

    @Override
    public final void drawElements(int mode, int count, int type, int offset) {
        restartAtTopOf(type);
        lastShaders.draw();
        GLES30.nglDrawElements(mode, count, type, offset);
    }

    @Override
    public final void drawElementsInstanced(int mode, int count, int type, int offset, int instances) {
        restartAtTopOf(type);
        lastShaders.draw();
        GLES30.nglDrawElementsInstanced(mode, count, type, offset, instances);
    }

    @Override
    public final void beginTransformFeedback(int mode) {
        GLES30.glBeginTransformFeedback(mode);
    }

    @Override
    public final void endTransformFeedback() {
        GLES30.glEndTransformFeedback();
    }

    @Override
    public final int createQuery() {
        return GLES30.glGenQueries();
    }

    @Override
    public final void deleteQuery(int query) {
        for (int slot = 0; slot < runningQueries.length; slot++) {
            if (query != 0 && runningQueries[slot] == query) {
                endQuery(QUERY_TARGETS[slot]);
            }
        }
        labels.forget(QUERY, query);
        GLES30.glDeleteQueries(query);
    }

    @Override
    public final void beginQuery(int target, int query) {
        setRunning(target, query);
        GLES30.glBeginQuery(driverTarget(target), query);
    }

    @Override
    public final void endQuery(int target) {
        setRunning(target, 0);
        GLES30.glEndQuery(driverTarget(target));
    }

    @Override
    public final int getQueryObjecti(int query, int name) {
        GLES30.glGetQueryObjectuiv(query, name, answer);
        return answer[0];
    }

    private void setRunning(int target, int query) {
        for (int slot = 0; slot < runningQueries.length; slot++) {
            if (QUERY_TARGETS[slot] == target) {
                runningQueries[slot] = query;
            }
        }
    }

    /** An exact answer is also a conservative one. */
    private int driverTarget(int target) {
        return target == ANY_SAMPLES_PASSED_CONSERVATIVE && !driver.takesEs3() ? ANY_SAMPLES_PASSED : target;
    }

    /** OpenGL 4.1 lets a vertex's own number restart a primitive, in a draw that has no indices. */
    private void neverRestartBelow(int vertices) {
        if (setRestartIndex != 0 && Integer.compareUnsigned(restartIndex, vertices) < 0) {
            restartAtTopOf(UNSIGNED_INT);
        }
    }

    private void restartAtTopOf(int type) {
        if (setRestartIndex != 0 && type != restartType) {
            restartType = type;
            restartIndex = -1 >>> (32 - 8 * DataTypes.bytes(type));
            JNI.callV(restartIndex, setRestartIndex);
        }
    }
}
