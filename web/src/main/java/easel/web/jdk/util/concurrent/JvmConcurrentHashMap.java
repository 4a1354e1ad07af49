package easel.web.jdk.util.concurrent;

import easel.web.jdk.Jdk;
import easel.web.jdk.util.BucketTree;
import easel.web.jdk.util.HashNode;
import easel.web.jdk.util.MapEntries;
import easel.web.jdk.util.MapKeys;
import easel.web.jdk.util.WritingEntry;
import java.io.Serializable;
import java.util.AbstractMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The JVM's concurrent map as one thread sees it: its order, no nulls, and iterators that put up with any change. */
class JvmConcurrentHashMap<K, V> extends AbstractMap<K, V> implements ConcurrentMap<K, V>, Serializable {
    private static final int DEFAULT_CAPACITY = 16;
    /** The release from which a copy starts smaller, and {@code putAll} counts the entries that are there. */
    private static final int CLOSER_SIZING = 23;

    private static final long serialVersionUID = 1;

    /** It has no buckets until the first entry arrives. */
    private transient @Nullable HashNode<K, V>[] table = HashNode.newTable(0);
    /** The size at which the table grows. While it has no buckets, how many were asked for. */
    private int threshold;

    private int size;

    JvmConcurrentHashMap() {}

    JvmConcurrentHashMap(int capacity) {
        this(capacity, 0.75f, 1);
    }

    JvmConcurrentHashMap(int capacity, float loadFactor) {
        this(capacity, loadFactor, 1);
    }

    JvmConcurrentHashMap(int capacity, float loadFactor, int threads) {
        if (capacity < 0 || !(loadFactor > 0) || threads <= 0) {
            throw new IllegalArgumentException();
        }
        threshold = HashNode.tableSize((int) (1.0 + Math.max(capacity, threads) / loadFactor));
    }

    JvmConcurrentHashMap(Map<? extends K, ? extends V> source) {
        this(source.size());
        if (Jdk.release() < CLOSER_SIZING) {
            threshold = DEFAULT_CAPACITY;
        }
        putAll(source);
    }

    public static <K> KeySetView<K, Boolean> newKeySet() {
        return new JvmConcurrentHashMap<K, Boolean>().keySet(true);
    }

    public static <K> KeySetView<K, Boolean> newKeySet(int capacity) {
        return new JvmConcurrentHashMap<K, Boolean>(capacity).keySet(true);
    }

    private static int hashOf(Object key) {
        return HashNode.hashOf(Objects.requireNonNull(key)) & Integer.MAX_VALUE;
    }

    private @Nullable HashNode<K, V> find(Object key) {
        int hash = hashOf(key);
        return size == 0 ? null : HashNode.find(table, hash, key);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean containsKey(Object key) {
        return find(key) != null;
    }

    @Override
    public boolean containsValue(Object value) {
        return super.containsValue(Objects.requireNonNull(value));
    }

    @Override
    public @Nullable V get(Object key) {
        HashNode<K, V> node = find(key);
        return node == null ? null : node.getValue();
    }

    @Override
    public @Nullable V put(K key, V value) {
        V old = putIfAbsent(key, value);
        return old == null ? null : replace(key, value);
    }

    @Override
    public @Nullable V putIfAbsent(K key, V value) {
        Objects.requireNonNull(value);
        V old = get(key);
        store(key, old == null ? value : old, false);
        return old;
    }

    @Override
    public void putAll(Map<? extends K, ? extends V> source) {
        if (Jdk.release() < CLOSER_SIZING) {
            makeRoom(source.size());
        } else if (table.length > 0) {
            makeRoom(size + source.size());
        }
        super.putAll(source);
    }

    @Override
    public @Nullable V replace(K key, V value) {
        Objects.requireNonNull(value);
        HashNode<K, V> node = find(key);
        return node == null ? null : node.setValue(value);
    }

    @Override
    public boolean replace(K key, V old, V value) {
        Objects.requireNonNull(value);
        return old.equals(get(key)) && replace(key, value) != null;
    }

    @Override
    public @Nullable V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        return compute(key, (same, old) -> old != null ? old : function.apply(key));
    }

    @Override
    public @Nullable V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends @Nullable V> function) {
        V old = get(key);
        V value = old == null ? null : function.apply(key, old);
        if (value == null) {
            remove(key);
        } else {
            replace(key, value);
        }
        return value;
    }

    @Override
    public @Nullable V merge(K key, V value, BiFunction<? super V, ? super V, ? extends @Nullable V> function) {
        Objects.requireNonNull(value);
        return compute(key, (same, old) -> old == null ? value : function.apply(old, value));
    }

    @Override
    public @Nullable V compute(K key, BiFunction<? super K, ? super @Nullable V, ? extends @Nullable V> function) {
        V value = function.apply(key, get(key));
        store(key, value, true);
        return value;
    }

    /** Adds, replaces or removes an entry. The bucket counts as crowded by how far the search for the key went. */
    private void store(K key, @Nullable V value, boolean computed) {
        if (table.length == 0) {
            resize(threshold > 0 ? threshold : DEFAULT_CAPACITY);
        }
        int hash = hashOf(key);
        HashNode<K, V> first = table[hash & (table.length - 1)];
        HashNode<K, V> node = find(key);
        BucketTree<K, V> tree = first == null ? null : first.tree();
        int searched = first == null || tree != null ? 0 : first.count() - (node == null ? 0 : node.count() - 1);
        boolean adds = node == null && value != null;
        if (node == null && value != null) {
            node = new HashNode<>(hash, key, value);
            node.link(table, first == null || tree != null ? null : first.last());
            if (tree != null) {
                tree.add(node);
            }
            size++;
        } else if (node != null && value != null) {
            node.setValue(value);
        } else if (node != null) {
            remove(key);
        }
        if (searched >= BucketTree.CROWDED) {
            relieve(hash);
        }
        while ((adds || (computed && node != null && value == null)) && size >= threshold) {
            resize(2 * table.length);
        }
    }

    private void relieve(int hash) {
        HashNode<K, V> first = table[hash & (table.length - 1)];
        if (table.length < BucketTree.SMALLEST_TABLE) {
            makeRoom(2 * table.length);
        } else if (first != null) {
            new BucketTree<>(first);
        }
    }

    private void makeRoom(int entries) {
        int capacity = HashNode.tableSize(entries + entries / 2 + 1);
        if (table.length == 0) {
            resize(Math.max(threshold, capacity));
        }
        while (capacity > threshold) {
            resize(2 * table.length);
        }
    }

    /** Leaves the old buckets whole, for iterators that are in them. */
    private void resize(int capacity) {
        @Nullable HashNode<K, V>[] old = table;
        table = HashNode.newTable(capacity);
        threshold = old.length == 0 ? capacity - capacity / 4 : capacity - old.length / 2;
        for (HashNode<K, V> first : old) {
            if (first != null && first.tree() == null) {
                splitList(first, old.length);
            } else if (first != null) {
                splitTree(first, old.length);
            }
        }
    }

    /** The run at the end that goes to one bucket keeps its order. The entries before it are reversed. */
    @SuppressWarnings("ReferenceEquality")
    private void splitList(HashNode<K, V> first, int bit) {
        HashNode<K, V> run = first;
        for (HashNode<K, V> node = first; node != null; node = node.next) {
            if (((node.hash ^ run.hash) & bit) != 0) {
                run = node;
            }
        }
        List<HashNode<K, V>> before = new ArrayList<>();
        for (HashNode<K, V> node = first; node != null && node != run; node = node.next) {
            before.add(copyOf(node));
        }
        move(run);
        before.forEach(node -> node.link(table, null));
    }

    private void splitTree(HashNode<K, V> first, int bit) {
        List<HashNode<K, V>> all = new ArrayList<>();
        for (HashNode<K, V> node = first; node != null; node = node.next) {
            all.add(node);
        }
        if (all.size() > BucketTree.ROOMY && all.stream().allMatch(node -> ((node.hash ^ first.hash) & bit) == 0)) {
            move(first);
            return;
        }
        for (int i = all.size() - 1; i >= 0; i--) {
            copyOf(all.get(i)).link(table, null);
        }
        for (int index = first.hash & (bit - 1); index < table.length; index += bit) {
            HashNode<K, V> half = table[index];
            if (half != null && half.count() > BucketTree.ROOMY) {
                new BucketTree<>(half);
            }
        }
    }

    /** Makes an entry, with those that follow it, a bucket of the new table. */
    private void move(HashNode<K, V> first) {
        table[first.hash & (table.length - 1)] = first.next;
        first.link(table, null);
    }

    private HashNode<K, V> copyOf(HashNode<K, V> node) {
        return new HashNode<>(node.hash, node.getKey(), node.getValue());
    }

    @Override
    public @Nullable V remove(Object key) {
        HashNode<K, V> node = find(key);
        if (node == null) {
            return null;
        }
        node.unlink(table);
        size--;
        BucketTree<K, V> tree = node.tree();
        if (tree != null && tree.isSmall()) {
            BucketTree.drop(table[node.hash & (table.length - 1)]);
        } else if (tree != null) {
            tree.remove(node);
        }
        return node.getValue();
    }

    @Override
    public boolean remove(Object key, @Nullable Object value) {
        V old = get(key);
        return value != null && value.equals(old) && remove(key) != null;
    }

    @Override
    public void clear() {
        Arrays.fill(table, null);
        size = 0;
    }

    @Override
    public KeySetView<K, V> keySet() {
        return new KeySetView<>(this, null);
    }

    public KeySetView<K, V> keySet(V value) {
        return new KeySetView<>(this, Objects.requireNonNull(value));
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return new MapEntries<>(this) {
            @Override
            protected @Nullable Entry<K, V> entryFor(@Nullable Object key) {
                return key == null ? null : find(key);
            }

            @Override
            public Iterator<Entry<K, V>> iterator() {
                return new Walk();
            }
        };
    }

    /** The keys. With a value to give them, new ones can be added. */
    static final class KeySetView<K, V> extends MapKeys<K> {
        private final Map<K, V> map;
        private final @Nullable V value;

        KeySetView(Map<K, V> map, @Nullable V value) {
            super(map);
            this.map = map;
            this.value = value;
        }

        @Override
        public boolean add(K key) {
            return value == null ? super.add(key) : map.putIfAbsent(key, value) == null;
        }
    }

    /** Goes through the buckets that the table had at the start. One that has been split since is followed into its halves. */
    private final class Walk implements Iterator<Entry<K, V>> {
        private final int buckets = table.length;
        /** Each holds an index, and the length of the table that it belongs to. */
        private final Deque<int[]> halves = new ArrayDeque<>();

        private int started;
        private @Nullable K current;
        private @Nullable HashNode<K, V> next = nextBucket();

        private @Nullable HashNode<K, V> nextBucket() {
            HashNode<K, V> first = null;
            while (first == null && (started < buckets || !halves.isEmpty())) {
                int[] bucket = halves.isEmpty() ? new int[] {started++, buckets} : halves.pop();
                for (int length = bucket[1]; length < table.length; length *= 2) {
                    halves.push(new int[] {bucket[0] + length, 2 * length});
                }
                first = table[bucket[0]];
            }
            return first;
        }

        @Override
        public boolean hasNext() {
            return next != null;
        }

        @Override
        public Entry<K, V> next() {
            HashNode<K, V> node = next;
            if (node == null) {
                throw new NoSuchElementException();
            }
            current = node.getKey();
            next = node.next != null ? node.next : nextBucket();
            return new WritingEntry<>(JvmConcurrentHashMap.this, current, node.getValue());
        }

        @Override
        public void remove() {
            if (current == null) {
                throw new IllegalStateException();
            }
            JvmConcurrentHashMap.this.remove(current);
            current = null;
        }
    }
}
