package easel.web.jdk.util;

import easel.web.jdk.Refused;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** TeaVM's has the JVM's order, unless it starts as a copy. */
abstract class HashtablePatch<K, V> implements Map<K, V> {
    @Refused
    HashtablePatch(Map<? extends K, ? extends V> source) {}

    @Override
    public @Nullable V putIfAbsent(K key, V value) {
        Objects.requireNonNull(value);
        return containsKey(key) ? get(key) : put(key, value);
    }
}
