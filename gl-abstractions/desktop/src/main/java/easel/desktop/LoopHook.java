package easel.desktop;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;

/**
 * What the loops of a live scene call. While nobody listens, the JIT compiler leaves the calls out, so the loops run at
 * full speed. It compiles them again when the target of the call site changes.
 */
public final class LoopHook {
    private static final MethodType TYPE = MethodType.methodType(void.class, String.class, boolean.class);
    private static final MutableCallSite SITE = new MutableCallSite(TYPE);
    private static final MethodHandle NOBODY = SITE.getTarget();

    /** Hears of every loop, on the thread that runs it. */
    interface Listener {
        void pass(String place, boolean entering);
    }

    private LoopHook() {}

    /** The scene enters the loop at a place, or goes around it once more. */
    @SuppressWarnings("ReferenceEquality")
    public static void pass(String place, boolean entering) throws Throwable {
        MethodHandle listener = SITE.getTarget();
        if (listener != NOBODY) {
            listener.invokeExact(place, entering);
        }
    }

    static void start(Listener listener) {
        try {
            SITE.setTarget(MethodHandles.lookup()
                    .findVirtual(Listener.class, "pass", TYPE)
                    .bindTo(listener));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    static void stop() {
        SITE.setTarget(NOBODY);
    }
}
