package easel;

import easel.gl.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What generated bindings keep for a GLSL array: a handle for each element, looked up when it is first needed.
 *
 * @hidden
 */
public final class BoundArray<T> {
    private final String name;
    private final int length;
    private final Function<String, T> lookUp;
    private final List<@Nullable T> elements = new ArrayList<>();

    /** {@code lookUp} is given an element's full name, such as {@code lights[2]}. */
    public BoundArray(String name, int length, Function<String, T> lookUp) {
        this.name = name;
        this.length = length;
        this.lookUp = lookUp;
    }

    /** One element's handle. */
    public T get(int index) {
        if (index < 0 || index >= length) {
            throw Rule.UNIFORM_UNKNOWN.broken(name + " has " + length + " elements, so there is no [" + index + "].");
        }
        while (elements.size() <= index) {
            elements.add(null);
        }
        T element = elements.get(index);
        if (element == null) {
            element = lookUp.apply(name + "[" + index + "]");
            elements.set(index, element);
        }
        return element;
    }
}
