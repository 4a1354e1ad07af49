package easel.web.jdk.util;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A tree map, or a view of a range of one in either direction. */
class JvmTreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
    private static final long serialVersionUID = 1;

    private final transient SortedEntries<K, V> tree;
    private final transient @Nullable Bound<K> low;
    private final transient @Nullable Bound<K> high;
    /** Whether this view goes from the tree's low keys to its high ones. */
    private final boolean ascending;

    private record Bound<K>(K key, boolean inclusive) {}

    JvmTreeMap() {
        this((Comparator<K>) null);
    }

    JvmTreeMap(@Nullable Comparator<? super K> comparator) {
        this(new SortedEntries<>(comparator), null, null, true);
    }

    JvmTreeMap(Map<? extends K, ? extends V> source) {
        this();
        putAll(source);
    }

    JvmTreeMap(SortedMap<K, ? extends V> source) {
        this(source.comparator());
        tree.fill(source.size(), source.entrySet().iterator());
    }

    private JvmTreeMap(SortedEntries<K, V> tree, @Nullable Bound<K> low, @Nullable Bound<K> high, boolean ascending) {
        this.tree = tree;
        this.low = low;
        this.high = high;
        this.ascending = ascending;
    }

    private boolean isWhole() {
        return low == null && high == null;
    }

    /** Whether a key is past the high or the low bound. */
    private boolean isPast(@Nullable Object key, boolean up, boolean boundCounts) {
        Bound<K> bound = up ? high : low;
        if (bound == null) {
            return false;
        }
        int order = tree.compare(key, bound.key);
        return order == 0 ? boundCounts && !bound.inclusive : (order > 0) == up;
    }

    private boolean covers(@Nullable Object key, boolean inclusive) {
        return !isPast(key, false, inclusive) && !isPast(key, true, inclusive);
    }

    private SortedEntries.@Nullable Entry<K, V> within(RedBlackTree.@Nullable Node node, boolean up) {
        SortedEntries.Entry<K, V> entry = tree.entry(node);
        return entry == null || isPast(entry.getKey(), up, true) ? null : entry;
    }

    /** The entry at which a walk up or down the range starts. */
    private SortedEntries.@Nullable Entry<K, V> start(boolean up) {
        Bound<K> bound = up ? low : high;
        if (bound != null) {
            return within(tree.nearest(bound.key, up, bound.inclusive), up);
        }
        return tree.root == null ? null : within(tree.root.outermost(!up), up);
    }

    private @Nullable Entry<K, V> nearest(K key, boolean up, boolean inclusive) {
        return isPast(key, !up, true) ? start(up) : within(tree.nearest(key, up, inclusive), up);
    }

    private SortedEntries.@Nullable Entry<K, V> find(@Nullable Object key) {
        return covers(key, true) ? tree.find(key) : null;
    }

    private @Nullable Entry<K, V> snapshot(@Nullable Entry<K, V> entry) {
        return entry == null ? null : new SimpleImmutableEntry<>(entry);
    }

    static <K> @Nullable K keyOf(@Nullable Entry<K, ?> entry) {
        return entry == null ? null : entry.getKey();
    }

    @Override
    public @Nullable Comparator<? super K> comparator() {
        return ascending ? tree.comparator : Collections.reverseOrder(tree.comparator);
    }

    @Override
    public int size() {
        if (isWhole()) {
            return tree.size;
        }
        int size = 0;
        for (RedBlackTree.Node node = start(true); node != null; node = within(node.neighbor(true), true)) {
            size++;
        }
        return size;
    }

    @Override
    public boolean isEmpty() {
        return start(true) == null;
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return find(key) != null;
    }

    @Override
    public @Nullable V get(@Nullable Object key) {
        Entry<K, V> entry = find(key);
        return entry == null ? null : entry.getValue();
    }

    @Override
    public @Nullable V put(K key, V value) {
        if (!covers(key, true)) {
            throw new IllegalArgumentException("key out of range");
        }
        return tree.put(key, value);
    }

    @Override
    public void putAll(Map<? extends K, ? extends V> source) {
        if (tree.size == 0
                && isWhole()
                && source instanceof SortedMap<?, ?> sorted
                && Objects.equals(sorted.comparator(), tree.comparator)) {
            tree.fill(source.size(), source.entrySet().iterator());
        } else {
            super.putAll(source);
        }
    }

    @Override
    public @Nullable V remove(@Nullable Object key) {
        Entry<K, V> removed = poll(find(key));
        return removed == null ? null : removed.getValue();
    }

    private @Nullable Entry<K, V> poll(SortedEntries.@Nullable Entry<K, V> entry) {
        Entry<K, V> snapshot = snapshot(entry);
        if (entry != null) {
            tree.remove(entry);
        }
        return snapshot;
    }

    @Override
    public void clear() {
        if (isWhole()) {
            tree.root = null;
            tree.size = 0;
            tree.changes++;
        }
        while (!isEmpty()) {
            pollFirstEntry();
        }
    }

    @Override
    public K firstKey() {
        return startKey(ascending);
    }

    @Override
    public K lastKey() {
        return startKey(!ascending);
    }

    private K startKey(boolean up) {
        Entry<K, V> entry = start(up);
        if (entry == null) {
            throw new NoSuchElementException();
        }
        return entry.getKey();
    }

    @Override
    public @Nullable Entry<K, V> firstEntry() {
        return snapshot(start(ascending));
    }

    @Override
    public @Nullable Entry<K, V> lastEntry() {
        return snapshot(start(!ascending));
    }

    @Override
    public @Nullable Entry<K, V> pollFirstEntry() {
        return poll(start(ascending));
    }

    @Override
    public @Nullable Entry<K, V> pollLastEntry() {
        return poll(start(!ascending));
    }

    @Override
    public @Nullable Entry<K, V> lowerEntry(K key) {
        return snapshot(nearest(key, !ascending, false));
    }

    @Override
    public @Nullable Entry<K, V> floorEntry(K key) {
        return snapshot(nearest(key, !ascending, true));
    }

    @Override
    public @Nullable Entry<K, V> ceilingEntry(K key) {
        return snapshot(nearest(key, ascending, true));
    }

    @Override
    public @Nullable Entry<K, V> higherEntry(K key) {
        return snapshot(nearest(key, ascending, false));
    }

    @Override
    public @Nullable K lowerKey(K key) {
        return keyOf(lowerEntry(key));
    }

    @Override
    public @Nullable K floorKey(K key) {
        return keyOf(floorEntry(key));
    }

    @Override
    public @Nullable K ceilingKey(K key) {
        return keyOf(ceilingEntry(key));
    }

    @Override
    public @Nullable K higherKey(K key) {
        return keyOf(higherEntry(key));
    }

    @Override
    public NavigableMap<K, V> descendingMap() {
        return new JvmTreeMap<>(tree, low, high, !ascending);
    }

    @Override
    public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        Bound<K> first = bound(from, fromInclusive);
        Bound<K> last = bound(to, toInclusive);
        if ((ascending ? tree.compare(from, to) : tree.compare(to, from)) > 0) {
            throw new IllegalArgumentException("fromKey > toKey");
        }
        return range(first, last);
    }

    @Override
    public NavigableMap<K, V> headMap(K to, boolean inclusive) {
        return range(ascending ? low : high, bound(to, inclusive));
    }

    @Override
    public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return range(bound(from, inclusive), ascending ? high : low);
    }

    @Override
    public SortedMap<K, V> subMap(K from, K to) {
        return subMap(from, true, to, false);
    }

    @Override
    public SortedMap<K, V> headMap(K to) {
        return headMap(to, false);
    }

    @Override
    public SortedMap<K, V> tailMap(K from) {
        return tailMap(from, true);
    }

    private Bound<K> bound(K key, boolean inclusive) {
        tree.compare(key, key);
        if (!covers(key, inclusive)) {
            throw new IllegalArgumentException("key out of range");
        }
        return new Bound<>(key, inclusive);
    }

    private NavigableMap<K, V> range(@Nullable Bound<K> first, @Nullable Bound<K> last) {
        return new JvmTreeMap<>(tree, ascending ? first : last, ascending ? last : first, ascending);
    }

    @Override
    public Set<K> keySet() {
        return navigableKeySet();
    }

    @Override
    public NavigableSet<K> navigableKeySet() {
        return new JvmTreeSet<>(this, null);
    }

    @Override
    public NavigableSet<K> descendingKeySet() {
        return descendingMap().navigableKeySet();
    }

    @Override
    public void forEach(BiConsumer<? super K, ? super V> action) {
        int expected = tree.changes;
        for (Entry<K, V> entry : entrySet()) {
            action.accept(entry.getKey(), entry.getValue());
            Ensure.unchanged(tree.changes, expected);
        }
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return new MapEntries<>(this) {
            @Override
            protected @Nullable Entry<K, V> entryFor(@Nullable Object key) {
                return find(key);
            }

            @Override
            public Iterator<Entry<K, V>> iterator() {
                return new Walk();
            }
        };
    }

    @Override
    public Object clone() {
        return new JvmTreeMap<>(this);
    }

    private final class Walk implements Iterator<Entry<K, V>> {
        private SortedEntries.@Nullable Entry<K, V> current;
        private SortedEntries.@Nullable Entry<K, V> next = start(ascending);
        private int expected = tree.changes;

        @Override
        public boolean hasNext() {
            return next != null;
        }

        @Override
        public Entry<K, V> next() {
            SortedEntries.Entry<K, V> entry = next;
            if (entry == null) {
                throw new NoSuchElementException();
            }
            Ensure.unchanged(tree.changes, expected);
            current = entry;
            next = within(entry.neighbor(ascending), ascending);
            return entry;
        }

        @Override
        public void remove() {
            if (current == null) {
                throw new IllegalStateException();
            }
            Ensure.unchanged(tree.changes, expected);
            if (ascending && next != null && current.left != null && current.right != null) {
                // The next entry is about to move into this node.
                next = current;
            }
            tree.remove(current);
            current = null;
            expected = tree.changes;
        }
    }
}
