package easel.web.jdk.util;

import java.util.AbstractMap;
import java.util.HashMap;
import java.util.Set;

/** A map with no entries, to which none can be added. */
final class EmptyMap<K, V> extends AbstractMap<K, V> {
    @Override
    public Set<Entry<K, V>> entrySet() {
        return new HashMap<K, V>().entrySet();
    }
}
