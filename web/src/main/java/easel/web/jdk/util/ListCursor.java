package easel.web.jdk.util;

import java.util.List;
import java.util.ListIterator;

/** Walks a list by index. It asks for the size at each step, so a change is noticed just when the JVM notices it. */
class ListCursor<E> implements ListIterator<E> {
    private final List<E> list;
    private int index;
    private int current = -1;
    private int expected;

    ListCursor(List<E> list, int index) {
        this.list = list;
        this.index = index;
        expected = AbstractListPatch.changesOf(list);
    }

    @Override
    public boolean hasNext() {
        return index != list.size();
    }

    @Override
    public boolean hasPrevious() {
        return index != 0;
    }

    @Override
    public int nextIndex() {
        return index;
    }

    @Override
    public int previousIndex() {
        return index - 1;
    }

    @Override
    public E next() {
        checkUnchanged();
        Ensure.present(index < list.size());
        current = index++;
        return list.get(current);
    }

    @Override
    public E previous() {
        checkUnchanged();
        Ensure.present(index > 0);
        current = --index;
        return list.get(current);
    }

    @Override
    public void set(E element) {
        Ensure.current(current >= 0);
        checkUnchanged();
        list.set(current, element);
    }

    @Override
    public void remove() {
        Ensure.current(current >= 0);
        checkUnchanged();
        list.remove(current);
        continueAt(current);
    }

    @Override
    public void add(E element) {
        checkUnchanged();
        list.add(index, element);
        continueAt(index + 1);
    }

    private void continueAt(int next) {
        index = next;
        current = -1;
        expected = AbstractListPatch.changesOf(list);
    }

    private void checkUnchanged() {
        Ensure.unchanged(AbstractListPatch.changesOf(list), expected);
    }
}
