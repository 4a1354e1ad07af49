package easel.web.jdk.util;

import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The keys of a {@link JvmHashMap}, which starts at the JVM's size. */
class JvmHashSet<E> extends AbstractSet<E> implements Cloneable, Serializable {
    private static final long serialVersionUID = 1;

    private JvmHashMap<E, Object> map;

    JvmHashSet() {
        this(new JvmHashMap<>());
    }

    JvmHashSet(int capacity) {
        this(new JvmHashMap<>(capacity));
    }

    JvmHashSet(int capacity, float loadFactor) {
        this(new JvmHashMap<>(capacity, loadFactor));
    }

    JvmHashSet(Collection<? extends E> source) {
        this(Math.max(16, JvmHashMap.capacityFor(source.size(), JvmHashMap.LOAD_FACTOR)));
        addAll(source);
    }

    JvmHashSet(JvmHashMap<E, Object> map) {
        this.map = map;
    }

    @Override
    public int size() {
        return map.size();
    }

    @Override
    public boolean contains(@Nullable Object element) {
        return map.containsKey(element);
    }

    @Override
    public boolean add(E element) {
        return map.put(element, "") == null;
    }

    @Override
    public boolean remove(@Nullable Object element) {
        return map.remove(element) != null;
    }

    @Override
    public void clear() {
        map.clear();
    }

    @Override
    public Iterator<E> iterator() {
        return map.keySet().iterator();
    }

    @Override
    @SuppressWarnings("unchecked")
    public Object clone() throws CloneNotSupportedException {
        JvmHashSet<E> copy = (JvmHashSet<E>) super.clone();
        copy.map = (JvmHashMap<E, Object>) map.clone();
        return copy;
    }
}
