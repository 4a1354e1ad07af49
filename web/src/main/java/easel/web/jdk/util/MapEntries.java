package easel.web.jdk.util;

import java.util.AbstractSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map's entry set, but for its iterator. */
public abstract class MapEntries<K, V> extends AbstractSet<Map.Entry<K, V>> {
    private final Map<K, V> map;

    protected MapEntries(Map<K, V> map) {
        this.map = map;
    }

    /** The map's entry for a key. Looking does not count as an access. */
    protected abstract Map.@Nullable Entry<K, V> entryFor(@Nullable Object key);

    @Override
    public int size() {
        return map.size();
    }

    @Override
    public void clear() {
        map.clear();
    }

    @Override
    public boolean contains(@Nullable Object sought) {
        return sought instanceof Map.Entry<?, ?> entry && entry.equals(entryFor(entry.getKey()));
    }

    @Override
    public boolean remove(@Nullable Object sought) {
        if (sought instanceof Map.Entry<?, ?> entry && contains(entry)) {
            map.remove(entry.getKey());
            return true;
        }
        return false;
    }
}
