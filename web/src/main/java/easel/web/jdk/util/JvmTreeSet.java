package easel.web.jdk.util;

import java.io.Serializable;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/** The keys of a {@link JvmTreeMap}: a tree set, a view of one, or the key set of a map. */
class JvmTreeSet<E> extends MapKeys<E> implements NavigableSet<E>, Cloneable, Serializable {
    private static final long serialVersionUID = 1;

    private final transient NavigableMap<E, Object> map;
    /** What an added key is mapped to; null for a map's key set, which cannot be added to. */
    private final @Nullable String value;

    JvmTreeSet() {
        this((Comparator<E>) null);
    }

    JvmTreeSet(@Nullable Comparator<? super E> comparator) {
        this(new JvmTreeMap<E, Object>(comparator), "");
    }

    JvmTreeSet(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    JvmTreeSet(SortedSet<E> source) {
        this(source.comparator());
        addAll(source);
    }

    @SuppressWarnings("unchecked")
    JvmTreeSet(NavigableMap<E, ?> map, @Nullable String value) {
        super(map);
        this.map = (NavigableMap<E, Object>) map;
        this.value = value;
    }

    @Override
    public boolean add(E element) {
        return value == null ? super.add(element) : map.put(element, value) == null;
    }

    @Override
    public @Nullable Comparator<? super E> comparator() {
        return map.comparator();
    }

    @Override
    public E first() {
        return map.firstKey();
    }

    @Override
    public E last() {
        return map.lastKey();
    }

    @Override
    public @Nullable E lower(E element) {
        return map.lowerKey(element);
    }

    @Override
    public @Nullable E floor(E element) {
        return map.floorKey(element);
    }

    @Override
    public @Nullable E ceiling(E element) {
        return map.ceilingKey(element);
    }

    @Override
    public @Nullable E higher(E element) {
        return map.higherKey(element);
    }

    @Override
    public @Nullable E pollFirst() {
        return JvmTreeMap.keyOf(map.pollFirstEntry());
    }

    @Override
    public @Nullable E pollLast() {
        return JvmTreeMap.keyOf(map.pollLastEntry());
    }

    @Override
    public NavigableSet<E> descendingSet() {
        return new JvmTreeSet<>(map.descendingMap(), value);
    }

    @Override
    public Iterator<E> descendingIterator() {
        return descendingSet().iterator();
    }

    @Override
    public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
        return new JvmTreeSet<>(map.subMap(from, fromInclusive, to, toInclusive), value);
    }

    @Override
    public NavigableSet<E> headSet(E to, boolean inclusive) {
        return new JvmTreeSet<>(map.headMap(to, inclusive), value);
    }

    @Override
    public NavigableSet<E> tailSet(E from, boolean inclusive) {
        return new JvmTreeSet<>(map.tailMap(from, inclusive), value);
    }

    @Override
    public SortedSet<E> subSet(E from, E to) {
        return subSet(from, true, to, false);
    }

    @Override
    public SortedSet<E> headSet(E to) {
        return headSet(to, false);
    }

    @Override
    public SortedSet<E> tailSet(E from) {
        return tailSet(from, true);
    }

    @Override
    public Object clone() {
        return new JvmTreeSet<>(new JvmTreeMap<>(map), value);
    }
}
