package easel.shaders.run;

import easel.shaders.language.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The result of one operation, with the values that it was made from. Following {@link #operands} leads back through
 * variables, calls and varyings to attributes, uniforms, texels and constants. Values are compared by identity.
 */
public final class Value {
    static final Value[] NO_OPERANDS = new Value[0];

    /** What made a value, and so what its name and operands are. */
    public enum Kind {
        /** A literal. */
        CONSTANT,
        /** The zeros of a variable that nothing has written. It has the variable's name. */
        UNSET,
        /** One uniform, element or block member, named in full: {@code lights[2].color}. */
        UNIFORM,
        /** A vertex attribute, or a built-in input such as {@code gl_FragCoord}. */
        INPUT,
        /** A fragment shader's input. Its operands are that output at each vertex, or if it is flat, at the last. */
        VARYING,
        /** Its one operand, as it is stored in the named variable or parameter, or in a part of it. */
        VARIABLE,
        /** Components of its operands, as a swizzle, an index or a member picks them. See {@link Value#origin}. */
        PART,
        /** Named after its type, such as {@code mat3}. See {@link Value#origin}. */
        CONSTRUCTOR,
        /** Named by its sign, which is {@code +} for {@code +=} and {@code ++} too. */
        OPERATOR,
        /** A built-in function other than a texture read. */
        FUNCTION,
        /** A texture read, named after its function. Its first operand is the sampler. See {@link Value#read}. */
        TEXTURE
    }

    /** One number of a value. */
    public record Component(Value value, int index) {}

    final double[] numbers;
    Value[] operands = NO_OPERANDS;
    /** For each number, its place among all the operands' numbers, or -1. Null unless it only moves numbers. */
    int @Nullable [] picks;

    Precision precision = Precision.NONE;

    @Nullable
    TextureRead read;

    @Nullable
    String undefined;

    private final Kind kind;
    private final String name;
    private final Type type;
    private final SourceLine line;

    Value(Kind kind, String name, Type type, double[] numbers, SourceLine line) {
        this.kind = kind;
        this.name = name;
        this.type = type;
        this.numbers = numbers;
        this.line = line;
    }

    /** What made it. */
    public Kind kind() {
        return kind;
    }

    /** Its variable, operator or function, as its kind says. */
    public String name() {
        return name;
    }

    /** Its GLSL type. */
    public Type type() {
        return type;
    }

    /** The line of the operation; for an input or a uniform, that of its declaration. */
    public SourceLine line() {
        return line;
    }

    /** What a variable is declared with. An operation has the highest precision of its operands, as in GLSL. */
    public Precision precision() {
        return precision;
    }

    /** How many numbers it holds. */
    public int size() {
        return numbers.length;
    }

    /** One number. Booleans are 0 and 1, matrices go by columns, and a sampler is its texture unit. */
    public double get(int index) {
        return numbers[index];
    }

    /** A copy of all its numbers. */
    public double[] numbers() {
        return numbers.clone();
    }

    /** What it was made from. In the turns of a loop that are left out, it is only the cause of a NaN, or nothing. */
    public List<Value> operands() {
        return List.of(operands);
    }

    /** Where a texture was read; null unless its kind is {@code TEXTURE}. */
    public @Nullable TextureRead read() {
        return read;
    }

    /** Why GLSL leaves this result undefined, such as {@code a negative base}; null if it does not. */
    public @Nullable String undefined() {
        return undefined;
    }

    /** Whether any of its numbers is NaN. */
    public boolean hasNan() {
        for (double number : numbers) {
            if (Double.isNaN(number)) {
                return true;
            }
        }
        return false;
    }

    /** Whether none of its numbers is NaN or infinite. */
    public boolean isFinite() {
        for (double number : numbers) {
            if (!Double.isFinite(number)) {
                return false;
            }
        }
        return true;
    }

    /** The operation or input that made one number, past all the variables, swizzles and constructors that moved it. */
    public Component origin(int index) {
        Component at = new Component(this, index);
        for (Component next = at; next != null; next = at.value.movedFrom(at.index)) {
            at = next;
        }
        return at;
    }

    /** This value and all that it was made from, each once, the nearest first. */
    public List<Value> ancestry() {
        List<Value> found = new ArrayList<>();
        Set<Value> seen = new HashSet<>(List.of(this));
        Deque<Value> waiting = new ArrayDeque<>(List.of(this));
        while (!waiting.isEmpty()) {
            Value value = waiting.removeFirst();
            found.add(value);
            for (Value operand : value.operands) {
                if (seen.add(operand)) {
                    waiting.addLast(operand);
                }
            }
        }
        return found;
    }

    /** Where one number was moved from, or null if it was made here. */
    @Nullable
    Component movedFrom(int index) {
        if (kind == Kind.VARIABLE && operands.length == 1 && operands[0].size() == size()) {
            return new Component(operands[0], index);
        }
        int place = picks == null ? -1 : picks[index];
        for (int i = 0; place >= 0 && i < operands.length; place -= operands[i++].size()) {
            if (place < operands[i].size()) {
                return new Component(operands[i], place);
            }
        }
        return null;
    }

    boolean isAggregate() {
        return type.isArray() || type.struct() != null;
    }

    @Override
    public String toString() {
        return kind + " " + name + " " + Arrays.toString(numbers) + " at " + line;
    }
}
