package easel.web.jdk.lang;

import org.jspecify.annotations.Nullable;

/** TeaVM has no such class. */
public class JvmExceptionInInitializerError extends LinkageError {
    private static final long serialVersionUID = 1;

    public JvmExceptionInInitializerError(String message) {
        super(message);
    }

    public JvmExceptionInInitializerError(Throwable cause) {
        initCause(cause);
    }

    /** What the initializer threw. */
    public @Nullable Throwable getException() {
        return getCause();
    }
}
