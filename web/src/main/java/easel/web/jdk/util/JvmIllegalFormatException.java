package easel.web.jdk.util;

/** Lets the exceptions beside it extend the class, whose constructor the JDK hides. */
class JvmIllegalFormatException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    JvmIllegalFormatException(String message) {
        super(message);
    }
}
