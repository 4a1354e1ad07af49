package easel.web.jdk.util;

import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A loop over the map sees the changes that are made ahead of it. */
abstract class EnumMapPatch<K, V> implements Map<K, V> {
    private @Nullable Class<K> keyType;

    @Override
    public Set<Entry<K, V>> entrySet() {
        return new EnumEntries<>(this, GenericEnumSetPatch.getConstants(Objects.requireNonNull(keyType)));
    }
}
