package easel.web.jdk.util;

import java.util.AbstractMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A copy of a map's entry, whose {@code setValue} also reaches the map. */
public final class WritingEntry<K, V> extends AbstractMap.SimpleEntry<K, V> {
    private static final long serialVersionUID = 1;

    private final transient Map<K, V> map;

    public WritingEntry(Map<K, V> map, K key, @Nullable V value) {
        super(key, value);
        this.map = map;
    }

    @Override
    public V setValue(V value) {
        map.put(getKey(), value);
        return super.setValue(value);
    }
}
