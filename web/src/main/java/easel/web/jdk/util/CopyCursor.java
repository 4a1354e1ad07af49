package easel.web.jdk.util;

import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks a copy of a collection, and removes from the collection itself. */
final class CopyCursor<E> implements Iterator<E> {
    private final Iterator<E> copy;
    private final Collection<E> original;
    private @Nullable E current;

    CopyCursor(List<E> copy, Collection<E> original) {
        this.copy = copy.iterator();
        this.original = original;
    }

    @Override
    public boolean hasNext() {
        return copy.hasNext();
    }

    @Override
    public E next() {
        current = copy.next();
        return current;
    }

    @Override
    public void remove() {
        Ensure.current(current != null);
        original.remove(current);
        current = null;
    }
}
