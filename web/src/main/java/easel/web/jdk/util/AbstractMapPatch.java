package easel.web.jdk.util;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** TeaVM's key set does not report the removal of a key whose value is null. */
abstract class AbstractMapPatch<K, V> implements Map<K, V> {
    private @Nullable Set<K> cachedKeySet;

    @Override
    public Set<K> keySet() {
        if (cachedKeySet == null) {
            cachedKeySet = new MapKeys<>(this);
        }
        return cachedKeySet;
    }
}
