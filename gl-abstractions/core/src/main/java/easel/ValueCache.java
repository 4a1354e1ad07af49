package easel;

import easel.gl.Seldom;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds a {@link ShaderValue} by name, making it the first time. In a page, literal names are also kept on it as properties. */
final class ValueCache<T extends ShaderValue> {
    /** A power of two, and enough that the few names of a draw seldom share one. */
    private static final int BUCKETS = 128;

    private final Map<String, T> values = new HashMap<>();
    private final Function<String, T> make;
    /** The value that was last found for each hash. Those that share a place take turns in it. */
    private final @Nullable ShaderValue[] buckets = new ShaderValue[BUCKETS];

    ValueCache(Function<String, T> make) {
        this.make = make;
    }

    /** A name is nearly always the very same string literal as last time, so identity is tried first. */
    @SuppressWarnings({"ReferenceEquality", "StringEquality", "unchecked"})
    T get(String name) {
        ShaderValue value = buckets[name.hashCode() & (BUCKETS - 1)];
        return value != null && value.askedFor == name ? (T) value : lookUp(name);
    }

    @Seldom
    private T lookUp(String name) {
        T value = values.get(name);
        if (value == null) {
            value = make.apply(name);
            values.put(name, value);
        }
        value.askedFor = name;
        buckets[name.hashCode() & (BUCKETS - 1)] = value;
        return value;
    }
}
