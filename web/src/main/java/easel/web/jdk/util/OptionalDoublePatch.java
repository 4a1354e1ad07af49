package easel.web.jdk.util;

/** Gives the JVM's text. */
abstract class OptionalDoublePatch {
    public abstract boolean isPresent();

    public abstract double getAsDouble();

    @Override
    public String toString() {
        return isPresent() ? "OptionalDouble[" + getAsDouble() + "]" : "OptionalDouble.empty";
    }
}
