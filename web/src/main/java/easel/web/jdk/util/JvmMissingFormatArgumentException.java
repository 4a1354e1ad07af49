package easel.web.jdk.util;

/** A format has more specifiers than arguments. */
final class JvmMissingFormatArgumentException extends JvmIllegalFormatException {
    private static final long serialVersionUID = 1;

    JvmMissingFormatArgumentException(String specifier) {
        super("Format specifier '" + specifier + "'");
    }
}
