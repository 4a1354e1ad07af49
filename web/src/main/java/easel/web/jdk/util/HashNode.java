package easel.web.jdk.util;

import java.util.AbstractMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An entry of a hash table, linked to the others in its bucket. */
public class HashNode<K, V> extends AbstractMap.SimpleEntry<K, V> {
    private static final long serialVersionUID = 1;

    public final int hash;
    public transient @Nullable HashNode<K, V> next;
    transient @Nullable HashNode<K, V> previous;
    /** Its place in the bucket's tree, if the bucket is crowded. */
    transient BucketTree.@Nullable Branch<K, V> branch;

    public HashNode(int hash, K key, V value) {
        super(key, value);
        this.hash = hash;
    }

    /** A key's hash code, with the high half mixed into the low half, which chooses the bucket. */
    public static int hashOf(@Nullable Object key) {
        int code = key == null ? 0 : key.hashCode();
        return code ^ (code >>> 16);
    }

    /** The smallest power of two that is not less than {@code capacity}. */
    public static int tableSize(int capacity) {
        int size = 1;
        while (size < capacity && size < 1 << 30) {
            size *= 2;
        }
        return size;
    }

    /** An empty table. */
    @SuppressWarnings("unchecked")
    public static <K, V> @Nullable HashNode<K, V>[] newTable(int size) {
        return (HashNode<K, V>[]) new HashNode<?, ?>[size];
    }

    /** The entry with this key, in a table that has at least one bucket. */
    public static <K, V> @Nullable HashNode<K, V> find(
            @Nullable HashNode<K, V>[] table, int hash, @Nullable Object key) {
        HashNode<K, V> node = table[hash & (table.length - 1)];
        if (node != null && node.branch != null) {
            return node.branch.tree.find(hash, key);
        }
        while (node != null && !node.holds(hash, key)) {
            node = node.next;
        }
        return node;
    }

    final boolean holds(int soughtHash, @Nullable Object key) {
        return hash == soughtHash && Objects.equals(key, getKey());
    }

    /** The tree of this entry's bucket, if it has one. */
    public final @Nullable BucketTree<K, V> tree() {
        return branch == null ? null : branch.tree;
    }

    /** How many entries the bucket has from this one on. */
    public final int count() {
        int count = 1;
        for (HashNode<K, V> node = next; node != null; node = node.next) {
            count++;
        }
        return count;
    }

    /** The last entry of the bucket. */
    public final HashNode<K, V> last() {
        return next == null ? this : next.last();
    }

    /** Puts this into its bucket after another entry, or first. */
    public final void link(@Nullable HashNode<K, V>[] table, @Nullable HashNode<K, V> after) {
        int index = hash & (table.length - 1);
        previous = after;
        if (after == null) {
            next = table[index];
            table[index] = this;
        } else {
            next = after.next;
            after.next = this;
        }
        if (next != null) {
            next.previous = this;
        }
    }

    /** Takes this out of its bucket. It keeps {@link #next}, for an iterator that stands here. */
    public final void unlink(@Nullable HashNode<K, V>[] table) {
        if (previous == null) {
            table[hash & (table.length - 1)] = next;
        } else {
            previous.next = next;
        }
        if (next != null) {
            next.previous = previous;
        }
    }
}
