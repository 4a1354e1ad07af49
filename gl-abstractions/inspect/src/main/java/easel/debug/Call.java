package easel.debug;

import easel.gl.Gl;
import org.jspecify.annotations.Nullable;

/** One call as it reached the driver. Its handles are the driver's, and its arrays are copies. */
public final class Call {
    /** Makes the call again, on other objects if need be. */
    interface Action {
        void run(Gl gl, Handles handles);
    }

    /** Says which of the driver's objects takes the place of a recorded one. */
    interface Handles {
        int of(int kind, int driverHandle);
    }

    private final String name;

    /** A letter for each argument, and after an equals sign one for the result. {@link Trace} says what they mean. */
    final String signature;

    final @Nullable Object[] arguments;

    /** Null for a call that a replay leaves out. */
    @Nullable
    Action action;

    /** The driver's handle of the program whose link this call depends on, or 0. */
    int program;

    Call(String name, String signature, @Nullable Action action, @Nullable Object[] arguments) {
        this.name = name;
        this.signature = signature;
        this.action = action;
        this.arguments = arguments;
    }

    /** The name of the {@link Gl} method. */
    public String name() {
        return name;
    }

    /** An argument that is an {@code int}. */
    public int intArgument(int index) {
        return arguments[index] instanceof Integer value ? value : 0;
    }

    /** Any argument: a boxed number or boolean, a string or an array. */
    public @Nullable Object argument(int index) {
        return arguments[index];
    }

    void run(Gl gl, Handles handles) {
        if (action != null) {
            action.run(gl, handles);
        }
    }
}
