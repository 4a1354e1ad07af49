package easel.web.jdk.util;

import java.io.Serializable;
import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A ring in an array. The JVM lets a deque change during a loop over it, and fails only if the loop meets an empty place.
 * So this one keeps its elements at the same places.
 */
class JvmArrayDeque<E> extends AbstractCollection<E> implements DequeEnds<E>, Cloneable, Serializable {
    private static final long serialVersionUID = 1;

    /** At least one place is always empty. */
    private transient @Nullable Object[] ring;

    private int head;
    private int size;

    JvmArrayDeque() {
        this(16);
    }

    JvmArrayDeque(int capacity) {
        ring = new Object[Math.max(capacity, 0) + 1];
    }

    JvmArrayDeque(Collection<? extends E> source) {
        this(source.size());
        addAll(source);
    }

    /** A place that is less than one turn outside the array. */
    private int wrap(int place) {
        return place < 0 ? place + ring.length : place < ring.length ? place : place - ring.length;
    }

    @SuppressWarnings("unchecked")
    private @Nullable E at(int place) {
        return (E) ring[wrap(place)];
    }

    private void grow(int needed) {
        int old = ring.length;
        int added = Math.max(needed, old < 64 ? old + 2 : old / 2);
        ring = Arrays.copyOf(ring, old + added);
        if (head + size >= old && size > 0) {
            for (int i = old - 1; i >= head; i--) {
                ring[i + added] = ring[i];
                ring[i] = null;
            }
            head += added;
        }
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public void addFirst(E element) {
        ring[wrap(head - 1)] = Objects.requireNonNull(element);
        head = wrap(head - 1);
        if (++size == ring.length) {
            grow(1);
        }
    }

    @Override
    public void addLast(E element) {
        ring[wrap(head + size)] = Objects.requireNonNull(element);
        if (++size == ring.length) {
            grow(1);
        }
    }

    @Override
    public boolean add(E element) {
        return offerLast(element);
    }

    @Override
    public boolean addAll(Collection<? extends E> elements) {
        int old = size;
        int needed = size + elements.size() + 1 - ring.length;
        if (needed > 0) {
            grow(needed);
        }
        elements.forEach(this::addLast);
        return size > old;
    }

    @Override
    public @Nullable E peekFirst() {
        return at(head);
    }

    @Override
    public @Nullable E peekLast() {
        return at(head + size - 1);
    }

    @Override
    public @Nullable E pollFirst() {
        E first = peekFirst();
        if (first != null) {
            ring[head] = null;
            head = wrap(head + 1);
            size--;
        }
        return first;
    }

    @Override
    public @Nullable E pollLast() {
        E last = peekLast();
        if (last != null) {
            size--;
            ring[wrap(head + size)] = null;
        }
        return last;
    }

    /** Closes the gap from the nearer end, and returns whether that was the back. */
    private boolean delete(int place) {
        int index = wrap(place - head);
        if (index < size - 1 - index) {
            for (int i = index; i > 0; i--) {
                ring[wrap(head + i)] = at(head + i - 1);
            }
            pollFirst();
            return false;
        }
        for (int i = index; i < size - 1; i++) {
            ring[wrap(head + i)] = at(head + i + 1);
        }
        pollLast();
        return true;
    }

    @Override
    public boolean removeIf(Predicate<? super E> test) {
        List<E> kept = new ArrayList<>(size);
        forEach(element -> {
            if (!test.test(element)) {
                kept.add(element);
            }
        });
        int old = size;
        while (size > 0) {
            pollLast();
        }
        kept.forEach(this::addLast);
        return size < old;
    }

    @Override
    public void clear() {
        while (size > 0) {
            pollLast();
        }
        head = 0;
    }

    @Override
    public void forEach(Consumer<? super E> action) {
        int tail = wrap(head + size);
        super.forEach(action);
        Ensure.unchanged(wrap(head + size), tail);
    }

    @Override
    public Iterator<E> iterator() {
        return new Walk(head, 1);
    }

    @Override
    public Iterator<E> descendingIterator() {
        return new Walk(wrap(head + size - 1), -1);
    }

    @Override
    public JvmArrayDeque<E> clone() {
        JvmArrayDeque<E> copy = new JvmArrayDeque<>(0);
        copy.ring = ring.clone();
        copy.head = head;
        copy.size = size;
        return copy;
    }

    private final class Walk implements Iterator<E> {
        private final int step;
        private int place;
        private int current = -1;
        private int left = size;

        Walk(int place, int step) {
            this.place = place;
            this.step = step;
        }

        @Override
        public boolean hasNext() {
            return left > 0;
        }

        @Override
        public E next() {
            Ensure.present(left > 0);
            E element = at(place);
            if (element == null) {
                throw new ConcurrentModificationException();
            }
            current = place;
            place = wrap(place + step);
            left--;
            return element;
        }

        @Override
        public void remove() {
            Ensure.current(current >= 0);
            if (delete(current) == (step > 0)) {
                place = wrap(place - step);
            }
            current = -1;
        }
    }
}
