package easel.web.jdk.util;

import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A search asks the object that is sought whether it equals each element. TeaVM's asks the element, which also brings
 * into a page the {@code equals} of every class that is in any collection.
 */
abstract class AbstractCollectionPatch<E> implements Collection<E> {
    @Override
    public boolean contains(@Nullable Object sought) {
        return skipPast(iterator(), sought);
    }

    @Override
    public boolean remove(@Nullable Object sought) {
        Iterator<E> elements = iterator();
        boolean found = skipPast(elements, sought);
        if (found) {
            elements.remove();
        }
        return found;
    }

    @Override
    public boolean removeAll(Collection<?> others) {
        return removeIf(others::contains);
    }

    @Override
    public boolean retainAll(Collection<?> others) {
        Objects.requireNonNull(others);
        return removeIf(element -> !others.contains(element));
    }

    static boolean skipPast(Iterator<?> elements, @Nullable Object sought) {
        while (elements.hasNext()) {
            Object element = elements.next();
            if (sought == null ? element == null : sought.equals(element)) {
                return true;
            }
        }
        return false;
    }

    /** Of a longer array, only the place after the last element is cleared. */
    @Override
    @SuppressWarnings("unchecked")
    public <T> T[] toArray(T[] array) {
        @Nullable Object[] result = array.length < size() ? Arrays.copyOf(array, size()) : array;
        int count = 0;
        for (E element : this) {
            result[count++] = element;
        }
        if (count < result.length) {
            result[count] = null;
        }
        return (T[]) result;
    }
}
