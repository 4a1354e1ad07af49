package easel.web.jdk.util;

/** Gives the JVM's text. */
abstract class OptionalLongPatch {
    public abstract boolean isPresent();

    public abstract long getAsLong();

    @Override
    public String toString() {
        return isPresent() ? "OptionalLong[" + getAsLong() + "]" : "OptionalLong.empty";
    }
}
