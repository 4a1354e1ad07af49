package easel;

import easel.gl.Seldom;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds a {@link ShaderValue} by name, making it the first time. */
final class ValueCache<T extends ShaderValue> {
    private final Map<String, Entry<T>> entries = new HashMap<>();
    private final Function<String, T> make;
    private @Nullable Entry<T> last;

    ValueCache(Function<String, T> make) {
        this.make = make;
    }

    /**
     * A frame asks for the same string literals in the same order as the frame before. So the entry that followed last
     * time is tried first, by identity, which saves hashing the name.
     */
    @SuppressWarnings({"ReferenceEquality", "StringEquality"})
    T get(String name) {
        Entry<T> entry = last == null ? null : last.next;
        if (entry == null || entry.name != name) {
            entry = lookUp(name);
        }
        last = entry;
        return entry.value;
    }

    @Seldom
    private Entry<T> lookUp(String name) {
        Entry<T> entry = entries.get(name);
        if (entry == null) {
            entry = new Entry<>(name, make.apply(name));
            entries.put(name, entry);
        }
        if (last != null) {
            last.next = entry;
        }
        return entry;
    }

    private static final class Entry<T> {
        final String name;
        final T value;

        @Nullable
        Entry<T> next;

        Entry(String name, T value) {
            this.name = name;
            this.value = value;
        }
    }
}
