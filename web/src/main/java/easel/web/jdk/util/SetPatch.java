package easel.web.jdk.util;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/** Makes the small constant sets like the large ones. */
@SuppressWarnings("unchecked")
interface SetPatch {
    static <E> Set<E> of() {
        return Set.of((E[]) new Object[0]);
    }

    static <E> Set<E> of(E only) {
        return Set.of((E[]) new Object[] {only});
    }

    static <E> Set<E> of(E first, E second) {
        return Set.of((E[]) new Object[] {first, second});
    }

    static <E> Set<E> copyOf(Collection<? extends E> elements) {
        return Set.of((E[]) new HashSet<>(elements).toArray());
    }
}
