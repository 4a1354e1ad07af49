package easel.web.jdk.util;

import java.util.AbstractList;
import java.util.Collection;
import java.util.Objects;
import java.util.RandomAccess;

/** A range of a list. It fails once the list's size has been changed in any other way. */
final class SubList<E> extends AbstractList<E> implements RandomAccess {
    private final AbstractListPatch<E> whole;
    private final int offset;
    private int size;

    SubList(AbstractListPatch<E> whole, int offset, int size) {
        this.whole = whole;
        this.offset = offset;
        this.size = size;
        modCount = whole.modCount;
    }

    @Override
    public int size() {
        Ensure.unchanged(whole.modCount, modCount);
        // If the whole is a sublist too, asking for its size makes it check its own.
        return Math.min(size, whole.size());
    }

    @Override
    public E get(int index) {
        return whole.get(offset + Objects.checkIndex(index, size()));
    }

    @Override
    public E set(int index, E element) {
        return whole.set(offset + Objects.checkIndex(index, size()), element);
    }

    @Override
    public void add(int index, E element) {
        Ensure.position(index, size());
        whole.add(offset + index, element);
        resized(1);
    }

    @Override
    public boolean addAll(Collection<? extends E> elements) {
        return addAll(size(), elements);
    }

    @Override
    public boolean addAll(int index, Collection<? extends E> elements) {
        Ensure.position(index, size());
        int count = elements.size();
        whole.addAll(offset + index, elements);
        resized(count);
        return count > 0;
    }

    @Override
    public E remove(int index) {
        E removed = whole.remove(offset + Objects.checkIndex(index, size()));
        resized(-1);
        return removed;
    }

    @Override
    protected void removeRange(int from, int to) {
        whole.removeRange(offset + from, offset + to);
        resized(from - to);
    }

    private void resized(int change) {
        size += change;
        modCount = whole.modCount;
    }
}
