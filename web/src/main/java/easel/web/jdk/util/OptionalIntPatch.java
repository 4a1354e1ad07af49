package easel.web.jdk.util;

/** Gives the JVM's text. */
abstract class OptionalIntPatch {
    public abstract boolean isPresent();

    public abstract int getAsInt();

    @Override
    public String toString() {
        return isPresent() ? "OptionalInt[" + getAsInt() + "]" : "OptionalInt.empty";
    }
}
