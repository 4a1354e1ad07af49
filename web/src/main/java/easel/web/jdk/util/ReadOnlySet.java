package easel.web.jdk.util;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A {@link ReadOnlyCollection} of a set. */
class ReadOnlySet<E> extends ReadOnlyCollection<E> implements Set<E> {
    ReadOnlySet(Set<? extends E> elements) {
        super(elements);
    }

    @Override
    @SuppressWarnings("UndefinedEquals") // It is a set.
    public boolean equals(@Nullable Object other) {
        return elements.equals(other);
    }

    @Override
    public int hashCode() {
        return elements.hashCode();
    }
}
