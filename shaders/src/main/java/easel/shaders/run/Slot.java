package easel.shaders.run;

import easel.shaders.language.Type;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A variable of one lane. For each of its numbers, it knows the value that put it there. */
final class Slot {
    final String name;
    final Type type;

    /** What was last stored in all of it. It is out of date once there are {@link #parts}. */
    private Value whole;

    private Value.Component @Nullable [] parts;

    Slot(String name, Value value) {
        this.name = name;
        type = value.type();
        whole = value;
    }

    void set(Value value) {
        whole = value;
        parts = null;
    }

    /** Stores a value in some of its numbers. */
    void set(int[] places, Value value) {
        if (parts == null) {
            parts = new Value.Component[whole.size()];
            for (int i = 0; i < parts.length; i++) {
                parts[i] = new Value.Component(whole, i);
            }
        }
        for (int i = 0; i < places.length; i++) {
            parts[places[i]] = new Value.Component(value, i);
        }
    }

    Value whole(SourceLine line, boolean linked) {
        return parts == null ? whole : get(range(0, parts.length), type, line, linked);
    }

    /** Some of its numbers, as the value that they came from if they are all of one. */
    Value get(int[] places, Type partType, SourceLine line, boolean linked) {
        Value.Component[] found = new Value.Component[places.length];
        double[] numbers = new double[places.length];
        boolean intact = true;
        for (int i = 0; i < places.length; i++) {
            found[i] = inMember(parts == null ? new Value.Component(whole, places[i]) : parts[places[i]]);
            numbers[i] = found[i].value().numbers[found[i].index()];
            intact &= found[i].value() == found[0].value() && found[i].index() == i;
        }
        if (intact && found[0].value().type().equals(partType)) {
            return found[0].value();
        }
        Value part = new Value(Value.Kind.PART, name, partType, numbers, line);
        part.precision = found[0].value().precision;
        if (linked || !part.isFinite()) {
            link(part, found);
        }
        return part;
    }

    static int[] range(int first, int size) {
        int[] places = new int[size];
        Arrays.setAll(places, i -> first + i);
        return places;
    }

    /** Looks into a copied struct or array, so that one member does not seem to depend on the others. */
    private static Value.Component inMember(Value.Component start) {
        Value.Component at = start;
        while (at.value().isAggregate()) {
            Value.Component next = at.value().movedFrom(at.index());
            if (next == null) {
                break;
            }
            at = next;
        }
        return at;
    }

    private static void link(Value part, Value.Component[] sources) {
        Map<Value, Integer> starts = new LinkedHashMap<>();
        int[] picks = new int[sources.length];
        int end = 0;
        for (int i = 0; i < sources.length; i++) {
            Integer start = starts.putIfAbsent(sources[i].value(), end);
            picks[i] = (start == null ? end : start) + sources[i].index();
            end += start == null ? sources[i].value().size() : 0;
        }
        part.picks = picks;
        part.operands = starts.keySet().toArray(Value.NO_OPERANDS);
    }
}
