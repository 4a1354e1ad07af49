package easel.web.jdk.util;

/** A format gives a width to a conversion that takes none. */
final class JvmIllegalFormatWidthException extends JvmIllegalFormatException {
    private static final long serialVersionUID = 1;

    JvmIllegalFormatWidthException(int width) {
        super(Integer.toString(width));
    }
}
