package easel.web.jdk.util;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** A loop over an {@link EnumSet} sees it as it was when the loop began. */
abstract class GenericEnumSetPatch<E> implements Set<E> {
    static native Enum<?>[] getConstants(Class<?> type);

    abstract Iterator<E> originalIterator();

    @Override
    public Iterator<E> iterator() {
        List<E> copy = new ArrayList<>();
        originalIterator().forEachRemaining(copy::add);
        return new CopyCursor<>(copy, this);
    }
}
