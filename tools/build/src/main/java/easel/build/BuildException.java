package easel.build;

/** A fault in the user's input or set-up. Its message is printed as it is, and the exit status is 1. */
public class BuildException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** A fault whose message names the cause and says what to do. */
    public BuildException(String message) {
        super(message);
    }

    /** As {@link #BuildException(String)}, keeping the exception that revealed the fault. */
    public BuildException(String message, Throwable cause) {
        super(message, cause);
    }
}
