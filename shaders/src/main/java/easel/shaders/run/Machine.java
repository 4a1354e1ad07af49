package easel.shaders.run;

import easel.gl.GlslType;
import easel.gl.Scalar;
import easel.shaders.language.Symbol;
import easel.shaders.language.Type;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * The state of one run. Like a GPU, it runs the four pixels of a quad in step, as lanes, so that derivatives can be
 * taken. Every lane works out every expression, but only the active ones store. One lane is followed in the journal.
 */
final class Machine {
    /** A few seconds' worth. */
    private static final int MOST_STEPS = 40_000_000;

    final Source source;
    final int lanes;
    final int followed;
    final int allLanes;
    final Journal journal = new Journal();
    final Map<Symbol, Slot[]> variables = new HashMap<>();
    /** A bit for each lane that is running the present statement. */
    int active;
    /** The first line of the present statement. */
    SourceLine statement = SourceLine.NONE;

    private int steps;

    Machine(Source source, int lanes, int followed) {
        this.source = source;
        this.lanes = lanes;
        this.followed = followed;
        allLanes = (1 << lanes) - 1;
        active = allLanes;
    }

    static Value unset(Symbol variable, SourceLine line) {
        Type type = variable.type();
        Value zeros = new Value(Value.Kind.UNSET, variable.name(), type, new double[type.size()], line);
        zeros.precision = Precision.of(variable.precision());
        return zeros;
    }

    static GlslType basic(Type type) {
        return Objects.requireNonNull(type.basic());
    }

    static Scalar scalar(Value value) {
        return basic(value.type()).scalar();
    }

    boolean isActive(int lane) {
        return (active >> lane & 1) != 0;
    }

    /** Whether the followed lane is running the present statement. */
    boolean isFollowing() {
        return isActive(followed);
    }

    Value[] inEveryLane(Value value) {
        Value[] values = new Value[lanes];
        for (int lane = 0; lane < lanes; lane++) {
            values[lane] = value;
        }
        return values;
    }

    /** The lanes in which a boolean is true, as bits. */
    int whereTrue(Value[] condition) {
        int bits = 0;
        for (int lane = 0; lane < lanes; lane++) {
            bits |= condition[lane].numbers[0] != 0 ? 1 << lane : 0;
        }
        return bits;
    }

    /** Gives a variable a fresh value in every lane. */
    Slot[] bind(Symbol variable, Value[] values) {
        Slot[] slots = variables.get(variable);
        if (slots == null) {
            slots = new Slot[lanes];
            for (int lane = 0; lane < lanes; lane++) {
                slots[lane] = new Slot(variable.name(), values[lane]);
            }
            variables.put(variable, slots);
        }
        for (int lane = 0; lane < lanes; lane++) {
            slots[lane].set(values[lane]);
        }
        return slots;
    }

    /** Some values as they are stored under a name. */
    Value[] named(String name, Precision precision, Value[] values) {
        Value value = values[followed];
        Value stored = new Value(Value.Kind.VARIABLE, name, value.type(), value.numbers, statement);
        stored.precision = precision;
        if (isFollowing()) {
            journal.operation(stored, new Value[] {value});
        }
        Value[] named = new Value[lanes];
        for (int lane = 0; lane < lanes; lane++) {
            named[lane] = values[lane] == value ? stored : values[lane];
        }
        return named;
    }

    /** Counts work, and ends a run that would take too long. */
    void spend(int work) {
        steps += work;
        if (steps > MOST_STEPS) {
            throw new Stop("it takes too long. It may be in a loop that never ends, at " + statement);
        }
    }
}
