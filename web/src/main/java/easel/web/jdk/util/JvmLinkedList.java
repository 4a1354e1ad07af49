package easel.web.jdk.util;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.ListIterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A ring of links. It remembers the one that was used last, so a walk by index takes one step for each element. */
class JvmLinkedList<E> extends AbstractList<E> implements DequeEnds<E>, Cloneable, Serializable {
    private static final long serialVersionUID = 1;

    /** It holds nothing, and stands both before the first link and after the last. */
    @SuppressWarnings("NullAway")
    private final transient Link<E> end = new Link<>(null);

    private transient Link<E> recent = end;
    private int recentIndex = -1;
    private int size;

    private static final class Link<E> {
        E element;
        Link<E> previous = this;
        Link<E> next = this;

        Link(E element) {
            this.element = element;
        }
    }

    JvmLinkedList() {}

    JvmLinkedList(Collection<? extends E> source) {
        addAll(source);
    }

    private Link<E> linkAt(int index) {
        if (Math.abs(index - recentIndex) > Math.min(index + 1, size - index)) {
            recent = end;
            recentIndex = index < size / 2 ? -1 : size;
        }
        for (; recentIndex < index; recentIndex++) {
            recent = recent.next;
        }
        for (; recentIndex > index; recentIndex--) {
            recent = recent.previous;
        }
        return recent;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public E get(int index) {
        return linkAt(Objects.checkIndex(index, size)).element;
    }

    @Override
    public E set(int index, E element) {
        E old = get(index);
        recent.element = element;
        return old;
    }

    @Override
    public void add(int index, E element) {
        Ensure.position(index, size);
        Link<E> link = new Link<>(element);
        link.next = linkAt(index);
        link.previous = link.next.previous;
        link.previous.next = link;
        link.next.previous = link;
        recent = link;
        size++;
        modCount++;
    }

    @Override
    public boolean addAll(Collection<? extends E> elements) {
        return addAll(size, elements);
    }

    @Override
    public boolean addAll(int index, Collection<? extends E> elements) {
        Ensure.position(index, size);
        return super.addAll(index, new ArrayList<>(elements));
    }

    @Override
    public E remove(int index) {
        Link<E> link = linkAt(Objects.checkIndex(index, size));
        link.previous.next = link.next;
        link.next.previous = link.previous;
        recent = link.next;
        size--;
        modCount++;
        return link.element;
    }

    @Override
    public void addFirst(E element) {
        add(0, element);
    }

    @Override
    public void addLast(E element) {
        add(size, element);
    }

    @Override
    public @Nullable E pollFirst() {
        return size == 0 ? null : remove(0);
    }

    @Override
    public @Nullable E pollLast() {
        return size == 0 ? null : remove(size - 1);
    }

    @Override
    public @Nullable E peekFirst() {
        return end.next.element;
    }

    @Override
    public @Nullable E peekLast() {
        return end.previous.element;
    }

    // A page's List has these four as well, so the class must choose.

    @Override
    public E getFirst() {
        return DequeEnds.super.getFirst();
    }

    @Override
    public E getLast() {
        return DequeEnds.super.getLast();
    }

    @Override
    public E removeFirst() {
        return DequeEnds.super.removeFirst();
    }

    @Override
    public E removeLast() {
        return DequeEnds.super.removeLast();
    }

    @Override
    public Iterator<E> iterator() {
        return listIterator(0);
    }

    @Override
    public ListIterator<E> listIterator(int index) {
        Ensure.position(index, size);
        return new ListCursor<>(this, index) {
            @Override
            public boolean hasNext() {
                return nextIndex() < size;
            }
        };
    }

    @Override
    public Iterator<E> descendingIterator() {
        return new ListCursor<>(this, size) {
            @Override
            public boolean hasNext() {
                return hasPrevious();
            }

            @Override
            public E next() {
                return previous();
            }
        };
    }

    @Override
    public Object clone() {
        return new JvmLinkedList<>(this);
    }
}
