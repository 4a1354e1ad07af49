package easel.script;

import easel.Frame;
import easel.gl.Exam;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Something that is in one state at a time. Attach it: in each fixed update it takes the first transition whose
 * condition holds, if any, and then does what its state does.
 *
 * <pre>{@code
 * StateMachine<Mood> mood = scripts.attach("keeper", new StateMachine<>(Mood.IDLE)
 *         .transition(Mood.IDLE, Mood.TALKING, this::playerIsNear)
 *         .onEnter(Mood.TALKING, greeting::restart)
 *         .after(Mood.TALKING, 4, Mood.IDLE));
 * }</pre>
 */
public final class StateMachine<S extends Enum<S>> implements Behavior {
    private static final double TOLERANCE = 1e-5;

    private final List<Transition<S>> transitions = new ArrayList<>();
    private final List<Activity<S>> activities = new ArrayList<>();
    private final Signal<S> entered = new Signal<>();
    private final Signal<S> left = new Signal<>();
    private S state;
    private double seconds;
    private boolean started;
    private boolean leaving;

    /** A machine that enters this state when it starts. */
    public StateMachine(S initial) {
        state = initial;
    }

    /** Adds a transition, which is taken when its condition holds. */
    public StateMachine<S> transition(S from, S to, BooleanSupplier condition) {
        transitions.add(new Transition<>(from, to, condition));
        return this;
    }

    /** Adds a transition that is taken after some time in a state. */
    public StateMachine<S> after(S from, float delay, S to) {
        return transition(from, to, () -> seconds >= delay - TOLERANCE);
    }

    /** Adds something to do on entering a state. */
    public StateMachine<S> onEnter(S target, Runnable action) {
        return on(entered, target, action);
    }

    /** Adds something to do on leaving a state. */
    public StateMachine<S> onExit(S target, Runnable action) {
        return on(left, target, action);
    }

    /** Adds something to do in every fixed update in a state. */
    public StateMachine<S> during(S target, Consumer<Frame> action) {
        activities.add(new Activity<>(target, action));
        return this;
    }

    /** Leaves the present state and enters another now, or the same one again. */
    public void enter(S next) {
        if (leaving) {
            throw new IllegalStateException("The state " + next + " was entered while " + state + " was being left."
                    + (Exam.isOn() ? "" : " Try: use onEnter."));
        }
        leaving = true;
        try {
            if (started) {
                left.emit(state);
            }
        } finally {
            leaving = false;
        }
        started = true;
        state = next;
        seconds = 0;
        entered.emit(next);
    }

    /** The state that it is in. */
    public S state() {
        return state;
    }

    /** How long it has been in that state. */
    public float secondsInState() {
        return (float) seconds;
    }

    /** Emits each state as it is entered. */
    public Signal<S> entered() {
        return entered;
    }

    @Override
    public void start(Frame frame) {
        if (!started) {
            enter(state);
        }
    }

    @Override
    public void fixedUpdate(Frame frame) {
        start(frame);
        seconds += frame.deltaTime();
        for (int i = 0; i < transitions.size(); i++) {
            Transition<S> transition = transitions.get(i);
            if (transition.from == state && transition.condition.getAsBoolean()) {
                enter(transition.to);
                break;
            }
        }
        S present = state;
        for (int i = 0; i < activities.size() && state == present; i++) {
            if (activities.get(i).state == present) {
                activities.get(i).action.accept(frame);
            }
        }
    }

    private StateMachine<S> on(Signal<S> signal, S target, Runnable action) {
        signal.connect(which -> {
            if (which == target) {
                action.run();
            }
        });
        return this;
    }

    private record Transition<S extends Enum<S>>(S from, S to, BooleanSupplier condition) {}

    private record Activity<S extends Enum<S>>(S state, Consumer<Frame> action) {}
}
