package easel.web.jdk.util;

import easel.web.jdk.Jdk;
import java.io.Serializable;
import java.util.AbstractMap;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A hash map that grows when the JVM's does and keeps each bucket in the same order, and so iterates alike. */
class JvmHashMap<K, V> extends AbstractMap<K, V> implements Cloneable, Serializable {
    static final float LOAD_FACTOR = 0.75f;
    private static final int DEFAULT_CAPACITY = 16;
    private static final long serialVersionUID = 1;

    private final float loadFactor;
    /** It has no buckets until the first entry arrives. */
    private transient @Nullable HashNode<K, V>[] table = HashNode.newTable(0);
    /** The size above which the table grows. While it has no buckets, how many were asked for. */
    private int threshold;

    private int size;
    int changes;

    JvmHashMap() {
        loadFactor = LOAD_FACTOR;
    }

    JvmHashMap(int capacity) {
        this(capacity, LOAD_FACTOR);
    }

    JvmHashMap(int capacity, float loadFactor) {
        if (capacity < 0 || !(loadFactor > 0)) {
            throw new IllegalArgumentException("Illegal initial capacity or load factor");
        }
        this.loadFactor = loadFactor;
        threshold = HashNode.tableSize(capacity);
    }

    JvmHashMap(Map<? extends K, ? extends V> source) {
        this();
        copy(source);
    }

    /** The room that a copy of so many entries asks for. */
    static int capacityFor(int entries, float loadFactor) {
        return Jdk.release() < 19 ? (int) (entries / loadFactor + 1) : (int) Math.ceil(entries / (double) loadFactor);
    }

    final @Nullable HashNode<K, V> find(@Nullable Object key) {
        return size == 0 ? null : HashNode.find(table, HashNode.hashOf(key), key);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return find(key) != null;
    }

    @Override
    public @Nullable V get(@Nullable Object key) {
        HashNode<K, V> node = find(key);
        return node == null ? null : use(node);
    }

    @Override
    public @Nullable V getOrDefault(@Nullable Object key, @Nullable V otherwise) {
        HashNode<K, V> node = find(key);
        return node == null ? otherwise : use(node);
    }

    @Override
    public @Nullable V put(K key, V value) {
        return store(key, value, true);
    }

    private @Nullable V store(K key, V value, boolean mayEvict) {
        if (table.length == 0) {
            grow();
        }
        int hash = HashNode.hashOf(key);
        HashNode<K, V> node = HashNode.find(table, hash, key);
        if (node != null) {
            use(node);
            return node.setValue(value);
        }
        insert(newNode(hash, key, value), false);
        if (size > threshold) {
            grow();
        }
        if (mayEvict) {
            evict();
        }
        return null;
    }

    @Override
    public void putAll(Map<? extends K, ? extends V> source) {
        putAll(source, true);
    }

    final void copy(Map<? extends K, ? extends V> source) {
        putAll(source, false);
    }

    private void putAll(Map<? extends K, ? extends V> source, boolean mayEvict) {
        if (table.length == 0 && !source.isEmpty()) {
            threshold = Math.max(threshold, HashNode.tableSize(capacityFor(source.size(), loadFactor)));
        }
        while (table.length > 0 && source.size() > threshold) {
            grow();
        }
        for (Entry<? extends K, ? extends V> entry : source.entrySet()) {
            store(entry.getKey(), entry.getValue(), mayEvict);
        }
    }

    @Override
    public @Nullable V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        HashNode<K, V> node = findToCompute(key);
        if (node != null && node.getValue() != null) {
            return use(node);
        }
        int expected = changes;
        V value = function.apply(key);
        Ensure.unchanged(changes, expected);
        return value == null ? null : storeComputed(node, key, value);
    }

    @Override
    public @Nullable V compute(K key, BiFunction<? super K, ? super @Nullable V, ? extends @Nullable V> function) {
        HashNode<K, V> node = findToCompute(key);
        int expected = changes;
        V value = function.apply(key, node == null ? null : node.getValue());
        Ensure.unchanged(changes, expected);
        return storeComputed(node, key, value);
    }

    @Override
    public @Nullable V merge(K key, V value, BiFunction<? super V, ? super V, ? extends @Nullable V> function) {
        Objects.requireNonNull(value);
        return compute(key, (same, old) -> old == null ? value : function.apply(old, value));
    }

    /** Unlike {@code put}, the computing methods grow the table before they add, and add at a bucket's front. */
    private @Nullable HashNode<K, V> findToCompute(K key) {
        if (size > threshold || table.length == 0) {
            grow();
        }
        return find(key);
    }

    private @Nullable V storeComputed(@Nullable HashNode<K, V> node, K key, @Nullable V value) {
        if (node == null && value != null) {
            insert(newNode(HashNode.hashOf(key), key, value), true);
            evict();
        } else if (node != null && value != null) {
            node.setValue(value);
            use(node);
        } else if (node != null) {
            delete(node, true);
        }
        return value;
    }

    private void insert(HashNode<K, V> node, boolean atFront) {
        int index = node.hash & (table.length - 1);
        HashNode<K, V> first = table[index];
        BucketTree<K, V> tree = first == null ? null : first.tree();
        if (tree != null) {
            node.link(table, tree.add(node));
            tree.moveRootToFront(table);
        } else {
            node.link(table, atFront || first == null ? null : first.last());
            if (first != null && first.count() + (atFront ? 1 : -1) >= BucketTree.CROWDED) {
                relieve(atFront ? node : first);
            }
        }
        size++;
        changes++;
    }

    private void relieve(HashNode<K, V> first) {
        if (table.length < BucketTree.SMALLEST_TABLE) {
            grow();
        } else {
            new BucketTree<>(first).moveRootToFront(table);
        }
    }

    /** Doubles the table. Each bucket is split in two, which keep its order. */
    private void grow() {
        @Nullable HashNode<K, V>[] old = table;
        int capacity = old.length > 0 ? 2 * old.length : threshold > 0 ? threshold : DEFAULT_CAPACITY;
        threshold = old.length >= DEFAULT_CAPACITY ? 2 * threshold : (int) (capacity * loadFactor);
        table = HashNode.newTable(capacity);
        for (int i = 0; i < old.length; i++) {
            HashNode<K, V> low = null;
            HashNode<K, V> high = null;
            for (HashNode<K, V> node = old[i], next; node != null; node = next) {
                next = node.next;
                if ((node.hash & old.length) == 0) {
                    node.link(table, low);
                    low = node;
                } else {
                    node.link(table, high);
                    high = node;
                }
            }
            boolean split = low != null && high != null;
            renewTree(table[i], split);
            renewTree(table[i + old.length], split);
        }
    }

    private void renewTree(@Nullable HashNode<K, V> first, boolean split) {
        if (first == null || first.tree() == null || (!split && first.next == null)) {
            return;
        }
        if (first.count() <= BucketTree.ROOMY) {
            BucketTree.drop(first);
        } else if (split) {
            relieve(first);
        }
    }

    @Override
    public @Nullable V remove(@Nullable Object key) {
        HashNode<K, V> node = find(key);
        if (node == null) {
            return null;
        }
        delete(node, true);
        return node.getValue();
    }

    /** An iterator's removal must leave the other entries in their order. */
    void delete(HashNode<K, V> node, boolean mayReorder) {
        node.unlink(table);
        BucketTree<K, V> tree = node.tree();
        if (tree != null && mayReorder && tree.isSmall()) {
            BucketTree.drop(table[node.hash & (table.length - 1)]);
        } else if (tree != null) {
            tree.remove(node);
            if (mayReorder) {
                tree.moveRootToFront(table);
            }
        }
        size--;
        changes++;
    }

    @Override
    public void clear() {
        if (size > 0) {
            Arrays.fill(table, null);
        }
        size = 0;
        changes++;
    }

    @Override
    public void forEach(BiConsumer<? super K, ? super V> action) {
        int expected = changes;
        for (HashNode<K, V> node = after(null); node != null; node = after(node)) {
            action.accept(node.getKey(), node.getValue());
            Ensure.unchanged(changes, expected);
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
    @SuppressWarnings("unchecked")
    public Object clone() throws CloneNotSupportedException {
        JvmHashMap<K, V> copy = (JvmHashMap<K, V>) super.clone();
        copy.table = HashNode.newTable(0);
        copy.threshold = 0;
        copy.clear();
        copy.copy(this);
        return copy;
    }

    // A linked map overrides the next four methods.

    HashNode<K, V> newNode(int hash, K key, V value) {
        return new HashNode<>(hash, key, value);
    }

    /** Notes an access, and returns the value. */
    V use(HashNode<K, V> node) {
        return node.getValue();
    }

    /** Follows each new entry. */
    void evict() {}

    /** The entry that follows another, or with null the first. */
    @Nullable
    HashNode<K, V> after(@Nullable HashNode<K, V> node) {
        HashNode<K, V> next = node == null ? null : node.next;
        int index = node == null ? 0 : (node.hash & (table.length - 1)) + 1;
        while (next == null && index < table.length) {
            next = table[index++];
        }
        return next;
    }

    private final class Walk implements Iterator<Entry<K, V>> {
        private @Nullable HashNode<K, V> current;
        private @Nullable HashNode<K, V> next = size == 0 ? null : after(null);
        private int expected = changes;

        @Override
        public boolean hasNext() {
            return next != null;
        }

        @Override
        public Entry<K, V> next() {
            Ensure.unchanged(changes, expected);
            HashNode<K, V> node = next;
            if (node == null) {
                throw new NoSuchElementException();
            }
            current = node;
            next = after(node);
            return node;
        }

        @Override
        public void remove() {
            if (current == null) {
                throw new IllegalStateException();
            }
            Ensure.unchanged(changes, expected);
            delete(current, false);
            current = null;
            expected = changes;
        }
    }
}
