package easel.web.jdk.util;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A search tree over the entries of a crowded bucket. It keeps lookups quick when many keys collide, as the edges of a
 * mesh do when they are packed into longs. On the JVM, its shape also decides the order of the bucket.
 */
public final class BucketTree<K, V> extends RedBlackTree {
    /** A bucket gets a tree at about this many entries. */
    public static final int CROWDED = 8;
    /** A smaller table grows instead. */
    public static final int SMALLEST_TABLE = 64;
    /** When the table grows, a bucket with no more entries than this loses its tree. */
    public static final int ROOMY = 6;

    static final class Branch<K, V> extends Node {
        final BucketTree<K, V> tree;
        HashNode<K, V> entry;

        Branch(BucketTree<K, V> tree, HashNode<K, V> entry) {
            this.tree = tree;
            this.entry = entry;
        }

        @Override
        void copy(Node other) {
            entry = tree.entryOf(other);
            entry.branch = this;
        }
    }

    /** Gives a tree to the bucket that starts with {@code first}. */
    public BucketTree(HashNode<K, V> first) {
        for (HashNode<K, V> node = first; node != null; node = node.next) {
            add(node);
        }
    }

    /** Takes the tree from the bucket that starts with {@code first}. */
    public static <K, V> void drop(@Nullable HashNode<K, V> first) {
        for (HashNode<K, V> node = first; node != null; node = node.next) {
            node.branch = null;
        }
    }

    /** Adds an entry, and returns the one below which it was hung. */
    public @Nullable HashNode<K, V> add(HashNode<K, V> entry) {
        Node parent = null;
        boolean side = false;
        for (Node node = root; node != null; node = node.child(side)) {
            parent = node;
            int order = compare(entry.hash, entry.getKey(), entryOf(node));
            side = order == 0 ? rank(entry.getKey()) > rank(entryOf(node).getKey()) : order > 0;
        }
        entry.branch = new Branch<>(this, entry);
        attach(entry.branch, parent, side);
        return parent == null ? null : entryOf(parent);
    }

    /** Removes an entry. */
    public void remove(HashNode<K, V> entry) {
        detach(Objects.requireNonNull(entry.branch));
    }

    /** Whether the next removal is to drop the tree. */
    public boolean isSmall() {
        return root == null || root.right == null || root.left == null || root.left.left == null;
    }

    /** Makes the root's entry the first of its bucket. */
    void moveRootToFront(@Nullable HashNode<K, V>[] table) {
        if (root != null) {
            entryOf(root).unlink(table);
            entryOf(root).link(table, null);
        }
    }

    @Nullable
    HashNode<K, V> find(int hash, @Nullable Object key) {
        return find(root, hash, key);
    }

    private @Nullable HashNode<K, V> find(@Nullable Node node, int hash, @Nullable Object key) {
        if (node == null) {
            return null;
        }
        HashNode<K, V> entry = entryOf(node);
        if (entry.holds(hash, key)) {
            return entry;
        }
        int order = compare(hash, key, entry);
        HashNode<K, V> found = order >= 0 ? find(node.right, hash, key) : null;
        return found == null && order <= 0 ? find(node.left, hash, key) : found;
    }

    /** Zero if neither the hashes nor the keys tell which comes first. */
    @SuppressWarnings("unchecked")
    private static int compare(int hash, @Nullable Object key, HashNode<?, ?> entry) {
        if (hash != entry.hash) {
            return hash < entry.hash ? -1 : 1;
        }
        return key instanceof Comparable && rank(key) == rank(entry.getKey())
                ? ((Comparable<Object>) key).compareTo(entry.getKey())
                : 0;
    }

    /** Keeps the keys of one class together, so that they can be searched by their own order. */
    private static int rank(@Nullable Object key) {
        return key == null ? 0 : System.identityHashCode(key.getClass());
    }

    @SuppressWarnings("unchecked")
    private HashNode<K, V> entryOf(Node node) {
        return ((Branch<K, V>) node).entry;
    }
}
