package easel.web.jdk.util;

import java.io.Serializable;
import java.util.AbstractQueue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A binary heap that moves its elements as the JVM's does, so that equal ones leave it in the same order. */
class JvmPriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    private static final long serialVersionUID = 1;

    private final transient List<E> heap = new ArrayList<>();
    private final transient @Nullable Comparator<? super E> comparator;
    private int changes;

    JvmPriorityQueue() {
        this(1, null);
    }

    JvmPriorityQueue(int capacity) {
        this(capacity, null);
    }

    JvmPriorityQueue(@Nullable Comparator<? super E> comparator) {
        this(1, comparator);
    }

    JvmPriorityQueue(int capacity, @Nullable Comparator<? super E> comparator) {
        if (capacity < 1) {
            throw new IllegalArgumentException();
        }
        this.comparator = comparator;
    }

    JvmPriorityQueue(JvmPriorityQueue<? extends E> source) {
        this((Collection<? extends E>) source);
    }

    JvmPriorityQueue(SortedSet<? extends E> source) {
        this((Collection<? extends E>) source);
    }

    @SuppressWarnings("unchecked")
    JvmPriorityQueue(Collection<? extends E> source) {
        source.forEach(element -> heap.add(Objects.requireNonNull(element)));
        if (source instanceof SortedSet<?> sorted) {
            comparator = (Comparator<E>) sorted.comparator();
        } else if (source instanceof JvmPriorityQueue<?> queue) {
            comparator = (Comparator<E>) queue.comparator;
        } else {
            comparator = null;
            restoreOrder();
        }
    }

    public @Nullable Comparator<? super E> comparator() {
        return comparator;
    }

    @SuppressWarnings("unchecked")
    private int compare(E one, E other) {
        return comparator == null ? ((Comparable<E>) one).compareTo(other) : comparator.compare(one, other);
    }

    private void restoreOrder() {
        for (int i = heap.size() / 2 - 1; i >= 0; i--) {
            sink(i, heap.get(i));
        }
    }

    /** Puts an element at an index or above it, and returns where. */
    private int raise(int index, E element) {
        while (index > 0 && compare(element, heap.get((index - 1) / 2)) < 0) {
            heap.set(index, heap.get((index - 1) / 2));
            index = (index - 1) / 2;
        }
        heap.set(index, element);
        return index;
    }

    /** Puts an element at an index or below it, and returns where. */
    private int sink(int index, E element) {
        for (int child = 2 * index + 1; child < heap.size(); child = 2 * index + 1) {
            if (child + 1 < heap.size() && compare(heap.get(child), heap.get(child + 1)) > 0) {
                child++;
            }
            if (compare(element, heap.get(child)) <= 0) {
                break;
            }
            heap.set(index, heap.get(child));
            index = child;
        }
        heap.set(index, element);
        return index;
    }

    /** Fills the gap with the last element. Returns that element if it came to rest before the gap. */
    private @Nullable E removeAt(int index) {
        changes++;
        E last = heap.remove(heap.size() - 1);
        return index < heap.size() && sink(index, last) == index && raise(index, last) < index ? last : null;
    }

    @Override
    public int size() {
        return heap.size();
    }

    @Override
    public boolean offer(E element) {
        Objects.requireNonNull(element);
        if (comparator == null && !(element instanceof Comparable)) {
            throw new ClassCastException("The queue has no comparator, and its element is not Comparable");
        }
        changes++;
        heap.add(element);
        raise(heap.size() - 1, element);
        return true;
    }

    @Override
    public @Nullable E peek() {
        return heap.isEmpty() ? null : heap.get(0);
    }

    @Override
    public @Nullable E poll() {
        E first = peek();
        if (first != null) {
            removeAt(0);
        }
        return first;
    }

    @Override
    public boolean removeIf(Predicate<? super E> test) {
        boolean removed = heap.removeIf(test);
        changes++;
        if (removed) {
            restoreOrder();
        }
        return removed;
    }

    @Override
    public void clear() {
        changes++;
        heap.clear();
    }

    @Override
    public Iterator<E> iterator() {
        return new Walk();
    }

    private final class Walk implements Iterator<E> {
        /** Elements that a removal moved to where this walk has already been. They come last. */
        private final List<E> missed = new ArrayList<>(0);

        private int index;
        private @Nullable E current;
        private boolean currentWasMissed;
        private int expected = changes;

        @Override
        public boolean hasNext() {
            return index < heap.size() || !missed.isEmpty();
        }

        @Override
        public E next() {
            Ensure.unchanged(changes, expected);
            Ensure.present(hasNext());
            currentWasMissed = index >= heap.size();
            current = currentWasMissed ? missed.remove(0) : heap.get(index++);
            return current;
        }

        @Override
        public void remove() {
            Ensure.unchanged(changes, expected);
            Ensure.current(current != null);
            if (currentWasMissed) {
                int place = 0;
                while (heap.get(place) != current) {
                    place++;
                }
                removeAt(place);
            } else {
                E moved = removeAt(index - 1);
                if (moved == null) {
                    index--;
                } else {
                    missed.add(moved);
                }
            }
            current = null;
            expected = changes;
        }
    }
}
