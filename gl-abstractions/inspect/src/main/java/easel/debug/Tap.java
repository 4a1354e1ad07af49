package easel.debug;

import easel.gl.Capabilities;
import easel.gl.Gl;
import org.jspecify.annotations.Nullable;

/** A {@link Gl} that turns each call into a {@link Call}. It is built up by topic, and ends in {@link Recorder}. */
abstract class Tap implements Gl {
    final Gl driver;

    Tap(Gl driver) {
        this.driver = driver;
    }

    /** Takes a call. If it has an action, that has yet to reach the driver. */
    abstract void take(Call call);

    /** Takes a call that deletes an object, and that has yet to reach the driver. */
    abstract void delete(String name, String signature, Call.Action action, int handle);

    /** A call that a replay makes again. */
    final void send(String name, String signature, Call.Action action, @Nullable Object... arguments) {
        take(new Call(name, signature, action, arguments));
    }

    /** A call that has yet to reach the driver, and that a replay leaves out. */
    final void sendOnce(String name, String signature, Call.Action action, @Nullable Object... arguments) {
        Call call = new Call(name, signature, action, arguments);
        take(call);
        call.action = null;
    }

    /** A call that has reached the driver, and that a replay leaves out. Its result, if any, comes last. */
    final void note(String name, String signature, @Nullable Object... arguments) {
        take(new Call(name, signature, null, arguments));
    }

    static Object copyOf(Object array, int from, int length) {
        Object copy = array instanceof float[]
                ? new float[length]
                : array instanceof int[]
                        ? new int[length]
                        : array instanceof short[] ? new short[length] : new byte[length];
        System.arraycopy(array, from, copy, 0, length);
        return copy;
    }

    @Override
    public final Capabilities capabilities() {
        return driver.capabilities();
    }

    @Override
    public final int getInteger(int name) {
        int result = driver.getInteger(name);
        note("getInteger", "e=i", name, result);
        return result;
    }

    @Override
    public final int getError() {
        int result = driver.getError();
        note("getError", "=i", result);
        return result;
    }

    @Override
    public final void flush() {
        driver.flush();
        note("flush", "");
    }

    @Override
    public final void finish() {
        driver.finish();
        note("finish", "");
    }

    @Override
    public final void objectLabel(int kind, int handle, String label) {
        driver.objectLabel(kind, handle, label);
        note("objectLabel", "eii", kind, handle, label);
    }

    @Override
    public final void pushDebugGroup(String name) {
        driver.pushDebugGroup(name);
        note("pushDebugGroup", "i", name);
    }

    @Override
    public final void popDebugGroup() {
        driver.popDebugGroup();
        note("popDebugGroup", "");
    }
}
