package easel.web.jdk.util;

/** TeaVM's lacks this default. */
interface IteratorPatch {
    default void remove() {
        throw new UnsupportedOperationException("remove");
    }
}
