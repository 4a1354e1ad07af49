package easel.web.jdk.util;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What {@code List.of}, {@code Set.of} and {@code Map.of} return. TeaVM's many overloads construct these by name. */
final class JvmTemplateCollections {
    private JvmTemplateCollections() {}

    static final class ImmutableArrayList<E> extends ReadOnlyList<E> {
        private final E[] elements;

        /** Takes over an array that holds no null. */
        ImmutableArrayList(E[] elements) {
            this.elements = elements;
        }

        @Override
        public int size() {
            return elements.length;
        }

        /** The JVM keeps one or two elements in fields and more in an array, which shows in the exception's class. */
        @Override
        public E get(int index) {
            if (elements.length == 1 || elements.length == 2) {
                Objects.checkIndex(index, elements.length);
            }
            return elements[index];
        }

        @Override
        public boolean contains(Object element) {
            return indexOf(element) >= 0;
        }

        @Override
        public int indexOf(Object element) {
            return super.indexOf(Objects.requireNonNull(element));
        }

        @Override
        public int lastIndexOf(Object element) {
            return super.lastIndexOf(Objects.requireNonNull(element));
        }

        @Override
        public List<E> subList(int from, int to) {
            return ReadOnlyList.of(super.subList(from, to));
        }
    }

    static final class NElementSet<E> extends ReadOnlySet<E> {
        NElementSet(E[] elements) {
            super(distinct(elements));
        }

        private static <E> Set<E> distinct(E[] elements) {
            Set<E> set = new HashSet<>();
            for (E element : elements) {
                if (!set.add(Objects.requireNonNull(element))) {
                    throw new IllegalArgumentException("duplicate element: " + element);
                }
            }
            return set;
        }

        @Override
        public boolean contains(@Nullable Object element) {
            return super.contains(Objects.requireNonNull(element));
        }
    }

    static final class NEtriesMap<K, V> extends ReadOnlyMap<K, V> {
        NEtriesMap(Entry<? extends K, ? extends V>[] entries) {
            super(new HashMap<>());
            for (Entry<? extends K, ? extends V> entry : entries) {
                if (map.put(Objects.requireNonNull(entry.getKey()), Objects.requireNonNull(entry.getValue())) != null) {
                    throw new IllegalArgumentException("duplicate key: " + entry.getKey());
                }
            }
        }

        @Override
        public boolean containsKey(@Nullable Object key) {
            return get(key) != null;
        }

        @Override
        public boolean containsValue(Object value) {
            return super.containsValue(Objects.requireNonNull(value));
        }

        @Override
        public @Nullable V get(@Nullable Object key) {
            return map.get(Objects.requireNonNull(key));
        }
    }
}
