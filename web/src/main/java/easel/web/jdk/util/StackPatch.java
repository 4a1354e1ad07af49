package easel.web.jdk.util;

import java.util.EmptyStackException;
import java.util.List;

/** TeaVM's waits for a bad index to fail, which a published script does not check in the class library. */
abstract class StackPatch<E> implements List<E> {
    public E peek() {
        if (isEmpty()) {
            throw new EmptyStackException();
        }
        return get(size() - 1);
    }
}
