package easel.web.gl;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/**
 * Numbers WebGL's location objects. A name keeps its number until its program is linked again or deleted. A number is
 * one less than the object's handle, so that -1 is null, which WebGL ignores as GL ignores -1.
 */
final class UniformLocations {
    private final Handles handles;
    private final Map<Integer, Map<String, Integer>> byProgram = new HashMap<>();

    UniformLocations(Handles handles) {
        this.handles = handles;
    }

    /** The number of a location that WebGL just gave; it makes a new object each time that it is asked. */
    int find(int program, String name, @Nullable JSObject location) {
        if (location == null) {
            return -1;
        }
        Map<String, Integer> known = byProgram.get(program);
        if (known == null) {
            known = new HashMap<>();
            byProgram.put(program, known);
        }
        Integer number = known.get(name);
        if (number == null) {
            number = handles.add(location) - 1;
            known.put(name, number);
        }
        return number;
    }

    void forget(int program) {
        Map<String, Integer> known = byProgram.remove(program);
        if (known != null) {
            for (int number : known.values()) {
                handles.remove(number + 1);
            }
        }
    }
}
