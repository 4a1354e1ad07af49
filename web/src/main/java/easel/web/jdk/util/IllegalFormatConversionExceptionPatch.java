package easel.web.jdk.util;

/** The JVM's message, which is what a student searches for. */
abstract class IllegalFormatConversionExceptionPatch {
    public abstract char getConversion();

    public abstract Class<?> getArgumentClass();

    public String getMessage() {
        return getConversion() + " != " + getArgumentClass().getName();
    }
}
