package easel.web.jdk.util;

import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The entry set of an {@code EnumMap}. */
final class EnumEntries<K, V> extends MapEntries<K, V> {
    private final Map<K, V> map;
    private final Enum<?>[] keys;

    EnumEntries(Map<K, V> map, Enum<?>[] keys) {
        super(map);
        this.map = map;
        this.keys = keys;
    }

    @Override
    @SuppressWarnings("unchecked")
    protected Map.@Nullable Entry<K, V> entryFor(@Nullable Object key) {
        return key != null && map.containsKey(key) ? new WritingEntry<>(map, (K) key, map.get(key)) : null;
    }

    @Override
    public Iterator<Map.Entry<K, V>> iterator() {
        return new Iterator<>() {
            private int index;
            private @Nullable Object current;

            @Override
            public boolean hasNext() {
                while (index < keys.length && !map.containsKey(keys[index])) {
                    index++;
                }
                return index < keys.length;
            }

            @Override
            public Map.Entry<K, V> next() {
                Ensure.present(hasNext());
                current = keys[index++];
                return Objects.requireNonNull(entryFor(current));
            }

            @Override
            public void remove() {
                Ensure.current(current != null);
                map.remove(current);
                current = null;
            }
        };
    }
}
