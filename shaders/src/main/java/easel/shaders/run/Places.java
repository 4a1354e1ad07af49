package easel.shaders.run;

import easel.gl.GlslType;
import easel.shaders.language.Expression;
import easel.shaders.language.Symbol;
import easel.shaders.language.Type;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds, reads and writes the part of a variable that an expression such as {@code lights[i].color.rg} stands for. */
final class Places {
    private final Machine machine;
    private final Evaluator evaluator;
    private final Function<Symbol, Slot[]> outside;

    /** Some numbers of a variable, in each lane: {@code size} from an offset, or those that a swizzle picks. */
    static final class Place {
        final Slot[] slots;
        final int[] offsets;
        Type type;
        Precision precision;
        int @Nullable [] swizzle;
        boolean whole = true;

        @Nullable
        String undefined;

        Place(Slot[] slots, Type type, Precision precision) {
            this.slots = slots;
            this.type = type;
            this.precision = precision;
            offsets = new int[slots.length];
        }

        int[] numbers(int lane) {
            int[] places = Slot.range(offsets[lane], type.size());
            for (int i = 0; swizzle != null && i < places.length; i++) {
                places[i] = offsets[lane] + swizzle[i];
            }
            return places;
        }
    }

    /** {@code outside} gives the variables that no statement has declared: uniforms, inputs and built-in ones. */
    Places(Machine machine, Evaluator evaluator, Function<Symbol, Slot[]> outside) {
        this.machine = machine;
        this.evaluator = evaluator;
        this.outside = outside;
    }

    Place find(Expression part) {
        Symbol variable = part.symbol();
        if (variable != null) {
            return whole(variable);
        }
        return switch (part.form()) {
            case PARENTHESES -> find(part.operand(0));
            case INDEX -> narrow(index(find(part.operand(0)), part), part);
            case MEMBER -> narrow(member(find(part.operand(0)), word(part)), part);
            case SWIZZLE -> narrow(swizzle(find(part.operand(0)), word(part)), part);
            default -> temporary(evaluator.evaluate(part));
        };
    }

    Place whole(Symbol variable) {
        return new Place(slots(variable), variable.type(), Precision.of(variable.precision()));
    }

    /** What an assignment writes to. Browsers take a comma or a constant choice for the operand that it gives. */
    Place target(Expression part) {
        return switch (part.form()) {
            case PARENTHESES -> target(part.operand(0));
            case SEQUENCE -> target(part.operand(1));
            case CHOICE -> target(part.operand(evaluator.evaluate(part.operand(0))[0].get(0) != 0 ? 1 : 2));
            default -> find(part);
        };
    }

    Value[] read(Place place, SourceLine line) {
        Value[] values = new Value[machine.lanes];
        boolean following = machine.isFollowing();
        for (int lane = 0; lane < values.length; lane++) {
            boolean linked = following && lane == machine.followed && machine.journal.isKeeping();
            Slot slot = place.slots[lane];
            values[lane] =
                    place.whole ? slot.whole(line, linked) : slot.get(place.numbers(lane), place.type, line, linked);
        }
        Value value = values[machine.followed];
        machine.spend(1 + value.size() / 4);
        if (following) {
            machine.journal.used(value);
            for (int i = 0; value.kind() == Value.Kind.PART && i < value.operands.length; i++) {
                machine.journal.used(value.operands[i]);
            }
            if (place.undefined != null) {
                Value guess = new Value(Value.Kind.OPERATOR, "[]", value.type(), value.numbers, line);
                guess.undefined = place.undefined;
                machine.journal.operation(guess, new Value[] {value});
                values[machine.followed] = guess;
            }
        }
        return values;
    }

    /** Stores in the active lanes, and returns the values as stored. */
    Value[] write(Place place, Value[] values) {
        Slot followed = place.slots[machine.followed];
        Value[] stored = machine.named(followed.name, place.precision, values);
        for (int lane = 0; lane < machine.lanes; lane++) {
            if (machine.isActive(lane) && place.whole) {
                place.slots[lane].set(stored[lane]);
            } else if (machine.isActive(lane)) {
                place.slots[lane].set(place.numbers(lane), stored[lane]);
            }
        }
        machine.spend(1 + stored[0].size() / 4);
        if (machine.isFollowing() && place.whole) {
            machine.journal.assigned(followed, machine.statement);
        } else if (machine.isFollowing()) {
            machine.journal.assigned(
                    followed, machine.statement, stored[machine.followed], place.offsets[machine.followed]);
        }
        return stored;
    }

    private Slot[] slots(Symbol variable) {
        Slot[] slots = machine.variables.get(variable);
        if (slots != null) {
            return slots;
        }
        Expression constant = variable.constantValue();
        Integer limit = variable.limit();
        if (constant != null) {
            return machine.bind(variable, evaluator.constant(variable, constant));
        } else if (limit != null) {
            double[] number = {limit};
            return machine.bind(
                    variable,
                    machine.inEveryLane(
                            new Value(Value.Kind.CONSTANT, variable.name(), variable.type(), number, SourceLine.NONE)));
        }
        slots = outside.apply(variable);
        machine.variables.put(variable, slots);
        return slots;
    }

    private String word(Expression selection) {
        return machine.source.token(selection.last()).text();
    }

    private Place temporary(Value[] values) {
        Slot[] slots = new Slot[values.length];
        for (int lane = 0; lane < slots.length; lane++) {
            slots[lane] = new Slot("", values[lane]);
        }
        return new Place(slots, values[0].type(), values[machine.followed].precision);
    }

    private static Place narrow(Place place, Expression part) {
        place.type = part.type();
        place.whole = false;
        return place;
    }

    /** An index that is out of range is clamped, as browsers do. */
    private Place index(Place place, Expression part) {
        Value[] indices = evaluator.evaluate(part.operand(1));
        GlslType basic = place.type.isArray() ? null : place.type.basic();
        int count = basic == null ? place.type.count() : basic.columns() > 1 ? basic.columns() : basic.rows();
        for (int lane = 0; lane < machine.lanes; lane++) {
            double asked = indices[lane].get(0);
            int index = (int) Math.max(0, Math.min(count - 1, asked));
            place.offsets[lane] += place.swizzle != null
                    ? place.swizzle[index]
                    : index * part.type().size();
            if (index != asked && lane == machine.followed) {
                place.undefined = "the index " + (int) asked + ", which is outside 0 to " + (count - 1);
            }
        }
        place.swizzle = null;
        return place;
    }

    private static Place member(Place place, String name) {
        for (Symbol member : place.type.members()) {
            if (member.name().equals(name)) {
                place.precision = Precision.of(member.precision());
                break;
            }
            for (int lane = 0; lane < place.offsets.length; lane++) {
                place.offsets[lane] += member.type().size();
            }
        }
        return place;
    }

    private static Place swizzle(Place place, String letters) {
        int[] picked = new int[letters.length()];
        for (int i = 0; i < picked.length; i++) {
            int component = "xyzwrgbastpq".indexOf(letters.charAt(i)) % 4;
            picked[i] = place.swizzle == null ? component : place.swizzle[component];
        }
        place.swizzle = picked;
        return place;
    }
}
