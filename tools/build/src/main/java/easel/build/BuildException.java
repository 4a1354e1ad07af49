package easel.build;

/** A fault in the user's input or set-up. Its message is printed as it is, and the exit status is 1. */
public final class BuildException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The message says what is wrong, and what to try. */
    public BuildException(String message) {
        super(message);
    }
}
