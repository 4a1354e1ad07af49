package easel.web.jdk.util;

/** A format names argument 0, but they count from 1. */
final class JvmIllegalFormatArgumentIndexException extends JvmIllegalFormatException {
    private static final long serialVersionUID = 1;

    JvmIllegalFormatArgumentIndexException() {
        super("Illegal format argument index = 0");
    }
}
