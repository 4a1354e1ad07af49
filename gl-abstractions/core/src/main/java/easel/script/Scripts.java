package easel.script;

import easel.Frame;
import easel.gl.Exam;
import easel.gl.checked.GlTools;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A scene's behaviors, which run in the order in which they were attached. The scene calls it, so nothing runs unseen:
 *
 * <pre>{@code
 * public void update(Frame frame) {
 *     scripts.fixedUpdate(frame);
 * }
 *
 * public void draw(Frame frame) {
 *     scripts.update(frame);
 *     ...
 * }
 * }</pre>
 */
public final class Scripts {
    /** A scene that draws for so many seconds with no fixed update has forgotten the call. */
    private static final float PATIENCE = 1;

    private final Roster<Attached> attached = new Roster<>();
    private boolean everFixed;
    private float waited;

    /**
     * Adds a behavior and returns it. Attached while behaviors are running, it starts with their next round.
     *
     * @param name what the inspector calls it, unless a field of the scene holds it too
     */
    public <T extends Behavior> T attach(String name, T behavior) {
        if (find(behavior) != null) {
            throw new IllegalStateException("The behavior \"" + name + "\" is attached already, and would run twice.");
        }
        attached.add(new Attached(name, behavior));
        return behavior;
    }

    /** Removes a behavior at once, even while behaviors are running, and says whether it was attached. */
    public boolean detach(Behavior behavior) {
        Attached found = find(behavior);
        return found != null && attached.remove(found);
    }

    /** Call this from the scene's {@code update}. */
    public void fixedUpdate(Frame frame) {
        everFixed = true;
        run(frame, true);
    }

    /** Call this from the scene's {@code draw}, before it draws. */
    public void update(Frame frame) {
        if (!everFixed && waited <= PATIENCE) {
            waited += frame.deltaTime();
            if (waited > PATIENCE && !Exam.isOn()) {
                GlTools.of(frame.gpu().gl())
                        .host()
                        .hint("Scripts.fixedUpdate is never called, so no sequence or state machine moves.\n"
                                + "Try: call it from the scene's update(Frame).");
            }
        }
        run(frame, false);
    }

    /** Tells of each behavior and its name. */
    public void forEachBehavior(BiConsumer<String, Behavior> visitor) {
        int count = attached.beginPass();
        try {
            for (int place = 0; place < count; place++) {
                Attached next = attached.get(place);
                if (next != null) {
                    visitor.accept(next.name, next.behavior);
                }
            }
        } finally {
            attached.endPass();
        }
    }

    private void run(Frame frame, boolean fixed) {
        int count = attached.beginPass();
        try {
            for (int place = 0; place < count; place++) {
                Attached next = attached.get(place);
                if (next != null && !next.started) {
                    next.started = true;
                    next.behavior.start(frame);
                    next = attached.get(place);
                }
                if (next != null && fixed) {
                    next.behavior.fixedUpdate(frame);
                } else if (next != null) {
                    next.behavior.update(frame);
                }
            }
        } finally {
            attached.endPass();
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private @Nullable Attached find(Behavior behavior) {
        Attached found = null;
        for (int place = attached.beginPass() - 1; place >= 0 && found == null; place--) {
            Attached next = attached.get(place);
            found = next != null && next.behavior == behavior ? next : null;
        }
        attached.endPass();
        return found;
    }

    private static final class Attached {
        final String name;
        final Behavior behavior;
        boolean started;

        Attached(String name, Behavior behavior) {
            this.name = name;
            this.behavior = behavior;
        }
    }
}
