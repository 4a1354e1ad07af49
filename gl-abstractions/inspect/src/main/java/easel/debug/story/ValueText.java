package easel.debug.story;

import easel.debug.Words;
import easel.gl.GlslType;
import easel.gl.Scalar;
import easel.shaders.language.Symbol;
import easel.shaders.language.Type;
import easel.shaders.run.Entry;
import easel.shaders.run.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** Writes GLSL values for people. */
public final class ValueText {
    static final int DIGITS = 4;

    private static final int MOST_ELEMENTS = 6;

    private ValueText() {}

    /** Such as {@code true}, {@code (0, 1.2, 6.9)}, a matrix as its columns, or a struct with its members' names. */
    public static String of(Value value) {
        return of(value.type(), value.numbers());
    }

    /** Such as {@code v = (0, 3, 0)}. Of an array or a struct, it gives only the element or member that was written. */
    public static String of(Entry assignment) {
        StringBuilder name = new StringBuilder(assignment.name());
        Type type = assignment.value().type();
        Type written = assignment.values().get(assignment.values().size() - 1).type();
        int start = 0;
        while (!type.equals(written) && (type.isArray() || type.basic() == null)) {
            if (type.isArray()) {
                type = type.element();
                int index = (assignment.count() - start) / type.size();
                name.append('[').append(index).append(']');
                start += index * type.size();
            } else {
                Iterator<Symbol> members = type.members().iterator();
                Symbol member = members.next();
                for (; start + member.type().size() <= assignment.count(); member = members.next()) {
                    start += member.type().size();
                }
                name.append('.').append(member.name());
                type = member.type();
            }
        }
        return name + " = " + of(type, Arrays.copyOfRange(assignment.value().numbers(), start, start + type.size()));
    }

    private static String of(Type type, double[] numbers) {
        GlslType basic = type.basic();
        List<String> parts = new ArrayList<>();
        if (type.isArray()) {
            int size = type.element().size();
            for (int i = 0; i < Math.min(type.count(), MOST_ELEMENTS); i++) {
                parts.add(of(type.element(), Arrays.copyOfRange(numbers, i * size, (i + 1) * size)));
            }
            return "[" + String.join(", ", parts) + (type.count() > MOST_ELEMENTS ? ", ...]" : "]");
        } else if (basic == null) {
            int offset = 0;
            for (Symbol member : type.members()) {
                int end = offset + member.type().size();
                parts.add(member.name() + ": " + of(member.type(), Arrays.copyOfRange(numbers, offset, end)));
                offset = end;
            }
            return "{" + String.join(", ", parts) + "}";
        } else if (basic.isSampler()) {
            return "unit " + (int) numbers[0];
        }
        for (int column = 0; column < basic.columns(); column++) {
            List<String> rows = new ArrayList<>();
            for (int row = 0; row < basic.rows(); row++) {
                rows.add(number(numbers[column * basic.rows() + row], basic.scalar()));
            }
            parts.add(basic.rows() == 1 ? rows.get(0) : "(" + String.join(", ", rows) + ")");
        }
        return parts.size() == 1 ? parts.get(0) : "columns " + String.join(" ", parts);
    }

    private static String number(double number, Scalar scalar) {
        return switch (scalar) {
            case FLOAT -> Words.number(number, DIGITS);
            case BOOL -> Boolean.toString(number != 0);
            case INT, UINT -> Long.toString((long) number);
        };
    }
}
