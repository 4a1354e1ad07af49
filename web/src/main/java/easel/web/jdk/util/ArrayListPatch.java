package easel.web.jdk.util;

import java.util.AbstractList;
import java.util.Collection;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Names a bad index, notices changes during a pass, and lets a list be added to itself. */
abstract class ArrayListPatch<E> extends AbstractList<E> {
    @SuppressWarnings("NullAway.Init")
    private @Nullable Object[] array;

    private int size;

    abstract void ensureCapacity(int capacity);

    void checkIndex(int index) {
        Objects.checkIndex(index, size);
    }

    void checkIndexForAdd(int index) {
        Ensure.position(index, size);
    }

    @Override
    public boolean addAll(Collection<? extends E> elements) {
        return addAll(size, elements);
    }

    @Override
    public boolean addAll(int index, Collection<? extends E> elements) {
        checkIndexForAdd(index);
        Object[] added = elements.toArray();
        ensureCapacity(size + added.length);
        for (int i = size - 1; i >= index; i--) {
            array[i + added.length] = array[i];
        }
        for (int i = 0; i < added.length; i++) {
            array[index + i] = added[i];
        }
        size += added.length;
        modCount++;
        return added.length > 0;
    }

    @Override
    public void forEach(Consumer<? super E> action) {
        int expected = modCount;
        for (int i = 0; i < size; i++) {
            action.accept(get(i));
            Ensure.unchanged(modCount, expected);
        }
    }

    /** The test sees the whole list, since nothing is removed until it has been asked about every element. */
    @Override
    public boolean removeIf(Predicate<? super E> test) {
        int expected = modCount;
        boolean[] removed = null;
        for (int i = 0; i < size; i++) {
            if (test.test(get(i))) {
                removed = removed == null ? new boolean[size] : removed;
                removed[i] = true;
            }
            Ensure.unchanged(modCount, expected);
        }
        if (removed == null) {
            return false;
        }
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (!removed[i]) {
                array[kept++] = array[i];
            }
        }
        removeRange(kept, size);
        return true;
    }
}
