package easel.web.jdk.util;

/** The JVM's message, which is what a student searches for. */
abstract class UnknownFormatConversionExceptionPatch {
    public abstract String getConversion();

    public String getMessage() {
        return "Conversion = '" + getConversion() + "'";
    }
}
