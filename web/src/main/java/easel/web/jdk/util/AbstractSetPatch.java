package easel.web.jdk.util;

import java.util.Collection;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which of two collections is asked matters when they have different ideas of equality. */
abstract class AbstractSetPatch<E> implements Set<E> {
    @Override
    public boolean removeAll(Collection<?> others) {
        if (size() <= others.size()) {
            return removeIf(others::contains);
        }
        boolean changed = false;
        for (Object other : others) {
            changed |= remove(other);
        }
        return changed;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        try {
            return other == this || (other instanceof Set<?> set && set.size() == size() && containsAll(set));
        } catch (ClassCastException | NullPointerException notAnElement) {
            return false;
        }
    }

    @Override
    public native int hashCode();
}
