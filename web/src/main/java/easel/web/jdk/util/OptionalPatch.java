package easel.web.jdk.util;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** Gives the JVM's text, and refuses null in place of an optional. */
abstract class OptionalPatch {
    public abstract boolean isPresent();

    public abstract Object get();

    public <U> Optional<? extends U> flatMap(Function<Object, Optional<? extends U>> function) {
        return isPresent() ? Objects.requireNonNull(function.apply(get())) : Optional.empty();
    }

    @Override
    public String toString() {
        return isPresent() ? "Optional[" + get() + "]" : "Optional.empty";
    }
}
