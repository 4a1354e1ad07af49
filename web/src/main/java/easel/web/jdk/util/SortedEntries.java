package easel.web.jdk.util;

import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The entries of a tree map, which all its views share. */
final class SortedEntries<K, V> extends RedBlackTree {
    final @Nullable Comparator<? super K> comparator;
    int size;
    int changes;

    SortedEntries(@Nullable Comparator<? super K> comparator) {
        this.comparator = comparator;
    }

    static final class Entry<K, V> extends Node implements Map.Entry<K, V> {
        private K key;
        private V value;

        Entry(K key, V value) {
            this.key = key;
            this.value = value;
        }

        @Override
        @SuppressWarnings("unchecked")
        void copy(Node other) {
            key = ((Entry<K, V>) other).key;
            value = ((Entry<K, V>) other).value;
        }

        @Override
        public K getKey() {
            return key;
        }

        @Override
        public V getValue() {
            return value;
        }

        @Override
        public V setValue(V replacement) {
            V old = value;
            value = replacement;
            return old;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Map.Entry<?, ?> entry
                    && Objects.equals(key, entry.getKey())
                    && Objects.equals(value, entry.getValue());
        }

        @Override
        public int hashCode() {
            return Objects.hashCode(key) ^ Objects.hashCode(value);
        }

        @Override
        public String toString() {
            return key + "=" + value;
        }
    }

    @SuppressWarnings("unchecked")
    int compare(@Nullable Object key, K other) {
        return comparator == null
                ? ((Comparable<K>) Objects.requireNonNull(key)).compareTo(other)
                : comparator.compare((K) key, other);
    }

    @SuppressWarnings("unchecked")
    @Nullable
    Entry<K, V> entry(@Nullable Node node) {
        return (Entry<K, V>) node;
    }

    @Nullable
    Entry<K, V> find(@Nullable Object key) {
        if (comparator == null) {
            Objects.requireNonNull(key);
        }
        Entry<K, V> entry = entry(root);
        while (entry != null) {
            int order = compare(key, entry.key);
            if (order == 0) {
                break;
            }
            entry = entry(entry.child(order > 0));
        }
        return entry;
    }

    /** The first entry that is met on the way up or down from a key. */
    @Nullable
    Entry<K, V> nearest(K key, boolean up, boolean inclusive) {
        Entry<K, V> nearest = null;
        Entry<K, V> entry = entry(root);
        while (entry != null) {
            int order = compare(key, entry.key);
            if (order == 0 && inclusive) {
                return entry;
            }
            boolean beyond = up ? order < 0 : order > 0;
            if (beyond) {
                nearest = entry;
            }
            entry = entry(entry.child(beyond != up));
        }
        return nearest;
    }

    @Nullable
    V put(K key, V value) {
        if (root == null) {
            // A key that cannot be compared fails now, and not when the second one arrives.
            compare(key, key);
        }
        Node parent = null;
        int order = 0;
        for (Entry<K, V> entry = entry(root); entry != null; entry = entry(entry.child(order > 0))) {
            parent = entry;
            order = compare(key, entry.key);
            if (order == 0) {
                return entry.setValue(value);
            }
        }
        attach(new Entry<>(key, value), parent, order > 0);
        size++;
        changes++;
        return null;
    }

    void remove(Entry<K, V> entry) {
        detach(entry);
        size--;
        changes++;
    }

    /** Replaces all entries by these, which are in order. No key is compared. */
    void fill(int count, Iterator<? extends Map.Entry<? extends K, ? extends V>> sorted) {
        root = build(count, 31 - Integer.numberOfLeadingZeros(count + 1), sorted);
        size = count;
        changes++;
    }

    /** The levels that are full are black, and what is left over is red. */
    private @Nullable Node build(
            int count, int fullLevels, Iterator<? extends Map.Entry<? extends K, ? extends V>> sorted) {
        if (count == 0) {
            return null;
        }
        Node left = build((count - 1) / 2, fullLevels - 1, sorted);
        Map.Entry<? extends K, ? extends V> source = sorted.next();
        Node node = new Entry<K, V>(source.getKey(), source.getValue());
        node.red = fullLevels == 0;
        node.setChild(false, left);
        node.setChild(true, build(count / 2, fullLevels - 1, sorted));
        return node;
    }
}
