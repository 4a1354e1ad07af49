package easel.staging;

/** A fault in a tweak, a camera or a recording that the user gave. Its message is all that there is to print. */
public final class StagingException extends RuntimeException {
    private static final long serialVersionUID = 1;

    StagingException(String message) {
        super(message);
    }
}
