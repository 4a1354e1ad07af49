package easel.web.jdk.util;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The read-only views, and the algorithms that differ in TeaVM. */
final class CollectionsPatch {
    private CollectionsPatch() {}

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> elements) {
        return new ReadOnlyCollection<>(Objects.requireNonNull(elements));
    }

    public static <T> List<T> unmodifiableList(List<? extends T> list) {
        return ReadOnlyList.of(Objects.requireNonNull(list));
    }

    public static <T> Set<T> unmodifiableSet(Set<? extends T> set) {
        return new ReadOnlySet<>(Objects.requireNonNull(set));
    }

    public static <K, V> Map<K, V> unmodifiableMap(Map<K, V> map) {
        return new ReadOnlyMap<>(Objects.requireNonNull(map));
    }

    // These three can be cleared, sorted and so on, since that changes nothing.

    public static <T> List<T> emptyList() {
        return Collections.nCopies(0, null);
    }

    public static <T> Set<T> emptySet() {
        return CollectionsPatch.<T, Object>emptyMap().keySet();
    }

    public static <K, V> Map<K, V> emptyMap() {
        return new EmptyMap<>();
    }

    public static <T> void sort(List<T> list, @Nullable Comparator<? super T> order) {
        list.sort(order);
    }

    public static <T> Comparator<T> reverseOrder(@Nullable Comparator<T> order) {
        return order == null ? Collections.reverseOrder() : order.reversed();
    }

    @SafeVarargs
    public static <T> boolean addAll(Collection<? super T> target, T... elements) {
        boolean changed = false;
        for (T element : elements) {
            changed |= target.add(element);
        }
        return changed;
    }

    public static void rotate(List<?> list, int distance) {
        if (!list.isEmpty()) {
            originalRotate(list, distance);
        }
    }

    private static native void originalRotate(List<?> list, int distance);
}
