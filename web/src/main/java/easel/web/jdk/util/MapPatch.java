package easel.web.jdk.util;

import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Makes the small constant maps like the large ones, and refuses to merge null. */
@SuppressWarnings("unchecked")
interface MapPatch<K, V> extends Map<K, V> {
    @Override
    default @Nullable V merge(K key, V value, BiFunction<? super V, ? super V, ? extends @Nullable V> function) {
        Objects.requireNonNull(value);
        return compute(key, (same, old) -> old == null ? value : function.apply(old, value));
    }

    /** TeaVM's leaves a key that is mapped to null. */
    @Override
    default @Nullable V compute(K key, BiFunction<? super K, ? super @Nullable V, ? extends @Nullable V> function) {
        V value = function.apply(key, get(key));
        if (value != null) {
            put(key, value);
        } else if (containsKey(key)) {
            remove(key);
        }
        return value;
    }

    static <K, V> Map<K, V> of() {
        return Map.ofEntries();
    }

    static <K, V> Map<K, V> of(K key, V value) {
        return Map.ofEntries(Map.entry(key, value));
    }

    static <K, V> Map<K, V> of(K key, V value, K secondKey, V secondValue) {
        return Map.ofEntries(Map.entry(key, value), Map.entry(secondKey, secondValue));
    }

    static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> map) {
        return Map.ofEntries((Entry<K, V>[]) map.entrySet().toArray(new Entry<?, ?>[0]));
    }
}
