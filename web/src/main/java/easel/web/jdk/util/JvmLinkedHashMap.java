package easel.web.jdk.util;

import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A {@link JvmHashMap} whose entries are also in a list, by their insertion or their last access. */
class JvmLinkedHashMap<K, V> extends JvmHashMap<K, V> {
    private static final long serialVersionUID = 1;

    private boolean accessOrder;
    private transient @Nullable Link<K, V> eldest;
    private transient @Nullable Link<K, V> youngest;

    private static final class Link<K, V> extends HashNode<K, V> {
        private static final long serialVersionUID = 1;

        @Nullable
        Link<K, V> older;

        @Nullable
        Link<K, V> younger;

        Link(int hash, K key, V value) {
            super(hash, key, value);
        }
    }

    JvmLinkedHashMap() {}

    JvmLinkedHashMap(int capacity) {
        super(capacity);
    }

    JvmLinkedHashMap(int capacity, float loadFactor) {
        super(capacity, loadFactor);
    }

    JvmLinkedHashMap(int capacity, float loadFactor, boolean accessOrder) {
        super(capacity, loadFactor);
        this.accessOrder = accessOrder;
    }

    JvmLinkedHashMap(Map<? extends K, ? extends V> source) {
        copy(source);
    }

    protected boolean removeEldestEntry(Entry<K, V> entry) {
        return false;
    }

    @Override
    HashNode<K, V> newNode(int hash, K key, V value) {
        Link<K, V> link = new Link<>(hash, key, value);
        append(link);
        return link;
    }

    @Override
    V use(HashNode<K, V> node) {
        if (accessOrder && after(node) != null) {
            cut((Link<K, V>) node);
            append((Link<K, V>) node);
            changes++;
        }
        return node.getValue();
    }

    @Override
    void evict() {
        Link<K, V> candidate = eldest;
        if (candidate != null && removeEldestEntry(candidate)) {
            super.remove(candidate.getKey());
        }
    }

    @Override
    @Nullable
    HashNode<K, V> after(@Nullable HashNode<K, V> node) {
        return node == null ? eldest : ((Link<K, V>) node).younger;
    }

    @Override
    void delete(HashNode<K, V> node, boolean mayReorder) {
        super.delete(node, mayReorder);
        cut((Link<K, V>) node);
    }

    // Map's own forms of these three would count a failed attempt as an access.

    @Override
    public boolean remove(@Nullable Object key, @Nullable Object value) {
        return entrySet().remove(new SimpleEntry<>(key, value));
    }

    @Override
    public boolean replace(K key, V old, V value) {
        return entrySet().contains(new SimpleEntry<>(key, old)) && super.replace(key, old, value);
    }

    @Override
    public @Nullable V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends @Nullable V> function) {
        HashNode<K, V> node = find(key);
        return node == null || node.getValue() == null ? null : super.computeIfPresent(key, function);
    }

    @Override
    public void clear() {
        super.clear();
        eldest = null;
        youngest = null;
    }

    private void append(Link<K, V> link) {
        link.older = youngest;
        link.younger = null;
        if (youngest == null) {
            eldest = link;
        } else {
            youngest.younger = link;
        }
        youngest = link;
    }

    private void cut(Link<K, V> link) {
        if (link.older == null) {
            eldest = link.younger;
        } else {
            link.older.younger = link.younger;
        }
        if (link.younger == null) {
            youngest = link.older;
        } else {
            link.younger.older = link.older;
        }
    }
}
