package easel.web.jdk.util;

import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Objects;

/** Gives a list the JVM's iterators and sublists. */
abstract class AbstractListPatch<E> implements List<E> {
    int modCount;

    /** How often the size of an {@code AbstractList} has changed. */
    static int changesOf(List<?> list) {
        return ((AbstractListPatch<?>) list).modCount;
    }

    @Override
    public Iterator<E> iterator() {
        return new ListCursor<>(this, 0);
    }

    @Override
    public ListIterator<E> listIterator(int index) {
        Ensure.position(index, size());
        return new ListCursor<>(this, index);
    }

    @Override
    public List<E> subList(int from, int to) {
        if (from > to && from >= 0 && to <= size()) {
            throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        }
        Objects.checkFromToIndex(from, to, size());
        return new SubList<>(this, from, to - from);
    }

    protected abstract void removeRange(int from, int to);
}
