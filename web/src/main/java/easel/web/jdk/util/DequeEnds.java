package easel.web.jdk.util;

import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** All that a deque can do at its ends, made from adding, polling and peeking. */
interface DequeEnds<E> extends Deque<E> {
    @Override
    default boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    @Override
    default boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    @Override
    default boolean offer(E element) {
        return offerLast(element);
    }

    @Override
    default void push(E element) {
        addFirst(element);
    }

    @Override
    default E removeFirst() {
        Ensure.present(!isEmpty());
        return pollFirst();
    }

    @Override
    default E removeLast() {
        Ensure.present(!isEmpty());
        return pollLast();
    }

    @Override
    default E remove() {
        return removeFirst();
    }

    @Override
    default E pop() {
        return removeFirst();
    }

    @Override
    default @Nullable E poll() {
        return pollFirst();
    }

    @Override
    default E getFirst() {
        Ensure.present(!isEmpty());
        return peekFirst();
    }

    @Override
    default E getLast() {
        Ensure.present(!isEmpty());
        return peekLast();
    }

    @Override
    default E element() {
        return getFirst();
    }

    @Override
    default @Nullable E peek() {
        return peekFirst();
    }

    @Override
    default boolean removeFirstOccurrence(@Nullable Object sought) {
        return remove(sought);
    }

    @Override
    default boolean removeLastOccurrence(@Nullable Object sought) {
        Iterator<E> elements = descendingIterator();
        boolean found = AbstractCollectionPatch.skipPast(elements, sought);
        if (found) {
            elements.remove();
        }
        return found;
    }
}
