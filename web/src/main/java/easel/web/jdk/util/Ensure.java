package easel.web.jdk.util;

import java.util.ConcurrentModificationException;
import java.util.NoSuchElementException;

/** Checks that several collections share. */
final class Ensure {
    private Ensure() {}

    /** Fails if a collection's count of its changes is no longer what an iteration began with. */
    static void unchanged(int changes, int expected) {
        if (changes != expected) {
            throw new ConcurrentModificationException();
        }
    }

    /** Fails if there is no element to give. */
    static void present(boolean present) {
        if (!present) {
            throw new NoSuchElementException();
        }
    }

    /** Fails if an iterator stands at no element. */
    static void current(boolean current) {
        if (!current) {
            throw new IllegalStateException();
        }
    }

    /** Fails unless something can be inserted at this index, which may be the size. */
    static void position(int index, int size) {
        if (index < 0 || index > size) {
            throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
        }
    }
}
