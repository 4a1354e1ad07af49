package easel.debug.capture;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Values that many steps have in common. Each is written once, and steps refer to it by its index. */
final class Shared {
    private final List<Object> values = new ArrayList<>();
    private final Map<Object, Integer> indices = new HashMap<>();

    /** The index of the value for a key, which is made if the key is new. */
    int indexOf(Object key, Supplier<Object> value) {
        Integer index = indices.get(key);
        if (index == null) {
            Object made = value.get();
            index = values.size();
            values.add(made);
            indices.put(key, index);
        }
        return index;
    }

    List<Object> values() {
        return values;
    }
}
