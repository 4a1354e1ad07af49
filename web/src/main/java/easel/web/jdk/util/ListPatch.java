package easel.web.jdk.util;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.ListIterator;
import org.jspecify.annotations.Nullable;

/** Sorts in place, and makes the short constant lists like the long ones. */
@SuppressWarnings("unchecked")
interface ListPatch<E> extends List<E> {
    @Override
    default void sort(@Nullable Comparator<? super E> order) {
        E[] sorted = (E[]) toArray();
        Arrays.sort(sorted, order);
        ListIterator<E> places = listIterator();
        for (E element : sorted) {
            places.next();
            places.set(element);
        }
    }

    static <E> List<E> of() {
        return new JvmTemplateCollections.ImmutableArrayList<>((E[]) new Object[0]);
    }

    static <E> List<E> of(E only) {
        return List.of((E[]) new Object[] {only});
    }

    static <E> List<E> of(E first, E second) {
        return List.of((E[]) new Object[] {first, second});
    }

    static <E> List<E> copyOf(Collection<? extends E> elements) {
        return List.of((E[]) elements.toArray());
    }
}
