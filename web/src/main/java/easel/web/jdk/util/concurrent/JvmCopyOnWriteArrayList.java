package easel.web.jdk.util.concurrent;

import easel.web.language.Checks;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A list whose iterators see it as it was when they were made. TeaVM's cannot be sorted or filtered. */
class JvmCopyOnWriteArrayList<E> extends AbstractList<E> implements RandomAccess {
    private List<E> elements = new ArrayList<>();
    /** Whether an iterator may hold the elements, so that a change must go to a copy. */
    private boolean shared;

    JvmCopyOnWriteArrayList() {}

    JvmCopyOnWriteArrayList(Collection<? extends E> source) {
        elements.addAll(source);
    }

    JvmCopyOnWriteArrayList(E[] source) {
        this(Arrays.asList(source));
    }

    private List<E> own() {
        if (shared) {
            elements = new ArrayList<>(elements);
            shared = false;
        }
        return elements;
    }

    private int checked(int index) {
        return Checks.index(index, size());
    }

    @Override
    public int size() {
        return elements.size();
    }

    @Override
    public E get(int index) {
        return elements.get(checked(index));
    }

    @Override
    public E set(int index, E element) {
        return own().set(checked(index), element);
    }

    @Override
    public void add(int index, E element) {
        own().add(index, element);
    }

    public int indexOf(E element, int from) {
        int index = from < size() ? subList(from, size()).indexOf(element) : -1;
        return index < 0 ? -1 : from + index;
    }

    public int lastIndexOf(E element, int from) {
        return from < 0 ? -1 : subList(0, from + 1).lastIndexOf(element);
    }

    public boolean addIfAbsent(E element) {
        return !contains(element) && add(element);
    }

    public int addAllAbsent(Collection<? extends E> others) {
        int old = size();
        others.forEach(this::addIfAbsent);
        return size() - old;
    }

    @Override
    public E remove(int index) {
        return own().remove(checked(index));
    }

    @Override
    public boolean remove(@Nullable Object element) {
        return own().remove(element);
    }

    @Override
    protected void removeRange(int from, int to) {
        own().subList(from, to).clear();
    }

    @Override
    public boolean removeIf(Predicate<? super E> test) {
        return own().removeIf(test);
    }

    @Override
    public boolean removeAll(Collection<?> others) {
        return own().removeAll(others);
    }

    @Override
    public boolean retainAll(Collection<?> others) {
        return own().retainAll(others);
    }

    @Override
    public void replaceAll(UnaryOperator<E> operator) {
        own().replaceAll(operator);
    }

    @Override
    public void sort(@Nullable Comparator<? super E> order) {
        own().sort(order);
    }

    @Override
    public List<E> subList(int from, int to) {
        return super.subList(Objects.checkFromToIndex(from, to, size()), to);
    }

    @Override
    public Iterator<E> iterator() {
        return listIterator(0);
    }

    @Override
    public ListIterator<E> listIterator(int index) {
        shared = true;
        return Collections.unmodifiableList(elements).listIterator(index);
    }

    @Override
    public Object clone() {
        return new JvmCopyOnWriteArrayList<>(this);
    }
}
