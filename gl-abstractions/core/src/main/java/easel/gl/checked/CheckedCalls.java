package easel.gl.checked;

import easel.gl.EaselException;
import easel.gl.Gl;
import easel.gl.GlNames;
import easel.gl.Host;
import easel.gl.Rule;
import easel.gl.state.GlObject;
import easel.gl.state.Limits;
import easel.gl.state.Mirror;
import org.jspecify.annotations.Nullable;

/**
 * What all checked calls share: the driver, the mirror, and the life of objects. The calls themselves are built up in
 * layers, one topic to a class, from {@link CheckedRenderState} to {@link CheckedGl}.
 *
 * <p>Every call has one shape: return if nothing would change, check, update the mirror, call the driver. A call that
 * throws has changed nothing. {@link Changes} decides what may be left out.
 */
abstract class CheckedCalls extends Changes implements Gl {
    final Mirror mirror = new Mirror();
    final Host host;
    final Hints hints;
    Gl driver;

    /** Runs before the next call that has any effect. */
    @Nullable
    Runnable postponed;

    @Nullable
    GlObject newestObject;

    /** Rules that are made when a scene first needs them, so that a page which never does leaves their code out. */
    @Nullable
    TextureRules textureRules;

    @Nullable
    CaptureRules captureRules;

    private @Nullable Thread owner = Thread.currentThread();

    CheckedCalls(Gl driver, Host host) {
        this.driver = driver;
        this.host = host;
        this.hints = new Hints(host);
        mirror.defaultVertexArray.label = "the default";
    }

    /** Starts every call that is not skipped. */
    final void enter() {
        if (owner == null || !isOnOwnThread()) {
            throw wrongThread();
        }
        if (postponed != null) {
            runPostponed(postponed);
        }
    }

    private void runPostponed(Runnable work) {
        postponed = null;
        work.run();
    }

    /** The compiler plugin makes this true in a browser. */
    final boolean isOnOwnThread() {
        return Thread.currentThread() == owner;
    }

    private EaselException wrongThread() {
        return Rule.WRONG_THREAD.broken(
                owner == null
                        ? "GL was called after the scene had ended."
                        : "GL was called from thread \""
                                + Thread.currentThread().getName() + "\".");
    }

    final void refuseFurtherCalls() {
        owner = null;
        setSkipsRedundantCalls(false);
        noteChange(BINDING);
    }

    /** Notes a change of state that is on its way to the driver, and counts it for the frame's statistics. */
    final void changed(int part) {
        noteChange(part);
        mirror.stateChanges++;
    }

    final int register(GlObject object, int driverHandle) {
        object.driverHandle = driverHandle;
        object.madeAt = host.sceneLine();
        mirror.objects.add(object);
        newestObject = object;
        return object.handle;
    }

    /** The open object behind a handle, which must be of the given kind. */
    final GlObject find(int kind, int handle) {
        GlObject object = mirror.objects.find(handle);
        if (object == null || object.kind != kind) {
            throw badHandle(GlObject.noun(kind), handle, object);
        }
        requireOpen(object);
        return object;
    }

    /** Marks an object closed and returns it, or returns null if there is nothing to do: closing twice is harmless. */
    final @Nullable GlObject retire(int kind, int handle) {
        enter();
        GlObject object = mirror.objects.find(handle);
        if (handle == 0 || (object == null ? mirror.objects.wasForgotten(handle) : object.closed)) {
            return null;
        }
        object = find(kind, handle);
        requireNotCapturing("deleting a buffer or program", kind == BUFFER || kind == PROGRAM);
        object.closedAt = host.sceneLine();
        mirror.objects.close(object);
        noteChange(STORAGE);
        return object;
    }

    final void requireNotCapturing(String action, boolean applies) {
        if (applies && mirror.captureMode != Mirror.NOT_CAPTURING) {
            throw Rule.TRANSFORM_FEEDBACK.broken(action + " must wait for endTransformFeedback.");
        }
    }

    static void requireOpen(GlObject object) {
        if (object.closed) {
            throw usedAfterClose(object);
        }
    }

    static EaselException usedAfterClose(GlObject object) {
        return Rule.USE_AFTER_CLOSE.broken(object + " is used after it was closed"
                + (object.closedAt == null ? "." : " at " + object.closedAt + "."));
    }

    /** The object that a call acts on through a target. */
    static <T extends GlObject> T requireBound(@Nullable T object, String call, int target) {
        if (object == null) {
            throw Rule.NOTHING_BOUND.broken(call + " was called with nothing bound to " + GlNames.of(target) + ".");
        }
        requireOpen(object);
        return object;
    }

    static int driverHandle(@Nullable GlObject object) {
        return object == null ? 0 : object.driverHandle;
    }

    /** Called once the driver has seen an object, and so can label it. */
    final void nowExists(@Nullable GlObject object) {
        if (object != null && !object.existsInDriver && object.driverHandle != 0) {
            object.existsInDriver = true;
            sendLabel(object);
        }
    }

    /** Refuses a size that this GPU cannot hold, and warns of one that others may not. */
    final void requireSize(String what, int size, int limitName, int guaranteed) {
        if (size > guaranteed) {
            int limit = driver.getInteger(limitName);
            if (size > limit) {
                throw Rule.OVER_LIMIT.broken(
                        what + " is " + size + ", and this GPU's " + GlNames.of(limitName) + " is " + limit + ".");
            }
            hints.give(Rule.BEYOND_GUARANTEE, what + " is " + size + ", and only " + guaranteed + " is guaranteed.");
        }
    }

    static void requireMemory(GlObject object, double bytes) {
        if (bytes > Limits.OBJECT_BYTES) {
            throw Rule.OVER_LIMIT.broken(
                    object + " would take " + (int) (bytes / (1 << 20)) + " MB, and 1024 is the most for one object.");
        }
    }

    @Override
    public final void objectLabel(int kind, int handle, String label) {
        enter();
        GlObject object = find(kind, handle);
        object.label = label;
        if (object.existsInDriver) {
            sendLabel(object);
        }
    }

    private void sendLabel(GlObject object) {
        driver.objectLabel(object.kind, object.driverHandle, object.name());
    }

    final EaselException badHandle(String noun, int handle, @Nullable GlObject found) {
        if (found == null && mirror.objects.wasForgotten(handle)) {
            return Rule.USE_AFTER_CLOSE.broken(noun + " " + handle + " is used long after it was closed.");
        }
        return Rule.BAD_HANDLE.broken(handle + " was passed as a " + noun + ", but it is "
                + (found == null ? "no object's handle" : found) + ".");
    }
}
