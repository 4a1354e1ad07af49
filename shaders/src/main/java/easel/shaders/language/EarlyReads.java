package easel.shaders.language;

import easel.shaders.language.Expression.Form;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Warns of a variable that is read before it is written, but only where that is certain.
 *
 * <p>A <i>stretch</i> is code that is entered only at its start, such as a branch or a loop's body. Whatever follows a read
 * in its stretch cannot run before the read has. So a read is early if all the writes are there, or there are none. An
 * update, such as {@code sum += x} or {@code best = max(best, x)}, is a read and does not count as a write.
 */
final class EarlyReads {
    private static final String WHOLE = "";
    /** Beside the parts that are written, this stands for them all together. */
    private static final String ANY = "*";

    private final Compilation unit;
    private final Map<Symbol, Variable> watched = new LinkedHashMap<>();
    /** By token, the mentions whose stretch has not ended yet. */
    private final NavigableMap<Integer, Mention> open = new TreeMap<>();

    /** A variable with no initializer: where it is read, and the range of tokens at which each part of it is written. */
    private static final class Variable {
        final Map<Integer, Mention> reads = new LinkedHashMap<>();
        final Map<String, IntSummaryStatistics> writes = new HashMap<>();
    }

    /** One use of a variable's name, for the whole of it, one member or some components. */
    private static final class Mention {
        final Variable variable;
        final int token;
        List<String> parts = List.of(WHOLE);
        int stretchEnd = Integer.MAX_VALUE;

        Mention(Variable variable, int token) {
            this.variable = variable;
            this.token = token;
        }
    }

    EarlyReads(Compilation unit) {
        this.unit = unit;
    }

    void watch(Symbol symbol) {
        watched.put(symbol, new Variable());
    }

    /** Each mention is a read, until it turns out to be written to. */
    void mention(Symbol symbol, int token) {
        Variable variable = watched.get(symbol);
        if (variable != null) {
            Mention mention = new Mention(variable, token);
            variable.reads.put(token, mention);
            open.put(token, mention);
        }
    }

    /** Narrows a mention to the member or the components that come straight after it. */
    void select(Expression base, String name) {
        Mention mention = base.form() == Form.NAME ? open.get(base.first()) : null;
        if (mention != null) {
            mention.parts = base.type().struct() != null
                    ? List.of(name)
                    : name.chars()
                            .mapToObj(letter -> Integer.toString("xyzwrgbastpq".indexOf(letter) % 4))
                            .toList();
        }
    }

    /** For an array whose length is all that is asked. */
    void overlook(Expression array) {
        Mention mention = mentionIn(array);
        if (mention != null) {
            mention.variable.reads.remove(mention.token);
            open.remove(mention.token);
        }
    }

    /** For {@code target = value}. */
    void assign(Expression target, Expression value) {
        Mention mention = mentionIn(target);
        boolean isUpdate = mention != null
                && mention.variable.writes.isEmpty()
                && open.tailMap(value.first()).values().stream()
                        .anyMatch(read -> read.variable == mention.variable && read.parts.equals(mention.parts));
        if (isUpdate) {
            overlook(target);
        } else {
            write(target);
        }
    }

    /** For an argument that a call, which has just ended, may change. */
    void pass(Expression argument, Symbol parameter) {
        Variable inside = watched.get(parameter);
        boolean isUpdate = parameter.qualifiers.is("inout")
                && inside != null
                && inside.writes.isEmpty()
                && !inside.reads.isEmpty();
        if (!isUpdate) {
            write(argument);
        }
    }

    /** For what the assignment or call that has just ended gives a value. */
    void write(Expression target) {
        Mention mention = mentionIn(target);
        if (mention != null) {
            overlook(target);
            List<String> parts = new ArrayList<>(mention.parts);
            parts.add(ANY);
            for (String part : parts) {
                mention.variable
                        .writes
                        .computeIfAbsent(part, unwritten -> new IntSummaryStatistics())
                        .accept(unit.in.last());
            }
        }
    }

    /** Ends the stretch from {@code first} to the token that was last taken. */
    void endStretch(int first) {
        Map<Integer, Mention> inside = open.tailMap(first);
        for (Mention mention : inside.values()) {
            mention.stretchEnd = unit.in.last();
        }
        inside.clear();
    }

    /** Comes last, when all writes are known. An {@code inout} parameter is watched only for the sake of its callers. */
    void check() {
        watched.forEach((symbol, variable) -> {
            if (symbol.reachable && !symbol.qualifiers.is("inout")) {
                variable.reads.values().stream()
                        .filter(EarlyReads::isEarly)
                        .findFirst()
                        .ifPresent(read -> unit.faults.warning(read.token, warning(symbol, read)));
            }
        });
    }

    private static boolean isEarly(Mention read) {
        Set<String> overlapping = new HashSet<>(read.parts);
        overlapping.add(read.parts.contains(WHOLE) ? ANY : WHOLE);
        return overlapping.stream()
                .map(read.variable.writes::get)
                .allMatch(writes ->
                        writes == null || (writes.getMin() > read.token && writes.getMax() < read.stretchEnd));
    }

    private String warning(Symbol symbol, Mention read) {
        String name = symbol.name();
        Type type = symbol.type();
        String spelled = read.parts.contains(WHOLE) ? name : unit.in.spelled(read.token, read.token + 2);
        String zero = switch (type.name()) {
            case "float" -> "0.0";
            case "int" -> "0";
            case "uint" -> "0u";
            case "bool" -> "false";
            default -> type.name() + (type.name().matches("vec.|mat.*") ? "(0.0)" : "(0)");
        };
        String declared = symbol.qualifiers.is("out") ? "" : type + " ";
        String example = type.numeric() == null ? "" : ", as in '" + declared + name + " = " + zero + ";'";
        return "'" + spelled
                + "' is read before it is written. Easel and WebGL start it at zero, but in plain OpenGL it"
                + " holds garbage. Give it a value first" + example + " [read-before-write]";
    }

    /** The mention of the variable that an expression is a part of, if it is watched. */
    private @Nullable Mention mentionIn(Expression part) {
        return switch (part.form()) {
            case NAME -> open.get(part.first());
            case PARENTHESES, MEMBER, SWIZZLE, INDEX -> mentionIn(part.operand(0));
            default -> null;
        };
    }
}
