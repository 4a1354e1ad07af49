package easel.shaders.language;

import easel.shaders.glslang.Glslang;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Finds the values of constant expressions, by having glslang compile each with just the definitions that it needs. */
final class Constants {
    private static final Pattern PLAIN_INTEGER = Pattern.compile("\\d{1,9}u?");

    private final Restatement restatement;
    private final Solver solver;
    private final Map<String, Definition> definitions = new HashMap<>();
    private final Map<Struct, String> structAliases = new HashMap<>();
    /** By first token, the expressions that are constant although their parts are not: an array's length(). */
    private final SortedMap<Integer, Known> known = new TreeMap<>();

    /** The tokens from first to last define a name, once {@code head} is put before them. */
    private record Definition(String head, int first, int last) {}

    private record Known(int last, int value) {}

    /** What works out a constant: glslang in a build, and the interpreter where there is no native code. */
    interface Solver {
        double[] solve(Constants constants, Expression constant);
    }

    Constants(Restatement restatement, Solver solver) {
        this.solver = solver;
        this.restatement = restatement;
    }

    void defineStruct(Struct struct, String alias, int first, int last) {
        structAliases.put(struct, alias);
        definitions.put(alias, new Definition("", first, last));
    }

    void defineVariable(Symbol variable, Expression value) {
        Type type = variable.type();
        String typeAlias = type.struct() == null ? type.name() : structAliases.get(type.struct());
        String array = type.isArray() ? " [] " : " ";
        definitions.put(
                variable.alias,
                new Definition("const " + typeAlias + " " + variable.alias + array + "=", value.first(), value.last()));
    }

    void know(int first, int last, int value) {
        known.put(first, new Known(last, value));
    }

    /** For tokens that have been replaced by their value. */
    void forget(int first, int last) {
        known.subMap(first, last + 1).clear();
    }

    boolean isTrue(Expression condition) {
        if (!condition.isConstant() || !condition.type().equals(Type.BOOL)) {
            return false;
        }
        double[] value = components(condition);
        return value.length == 1 && value[0] != 0;
    }

    /** Empty unless the expression is a sound constant int or uint. A uint too large for an int comes out negative. */
    OptionalInt integer(Expression expression) {
        boolean whole = expression.type().equals(Type.INT) || expression.type().equals(Type.UINT);
        double[] value = whole && expression.isConstant() ? components(expression) : new double[0];
        return value.length == 1 ? OptionalInt.of((int) (long) value[0]) : OptionalInt.empty();
    }

    /** The components of a constant scalar, vector or matrix; none if it is faulty. */
    double[] components(Expression constant) {
        return solver.solve(this, constant);
    }

    double[] askGlslang(Expression constant) {
        String only = soleToken(constant.first(), constant.last());
        Definition named = definitions.get(only);
        if (named != null) {
            only = soleToken(named.first, named.last);
        }
        if (PLAIN_INTEGER.matcher(only).matches()) {
            return new double[] {Integer.parseInt(only.replace("u", ""))};
        } else if (only.equals("true") || only.equals("false")) {
            return new double[] {only.equals("true") ? 1 : 0};
        }
        // Every definition ends before its first use, so the order of their last tokens is one that compiles.
        Map<Integer, String> program = new TreeMap<>();
        Deque<Definition> needed = new ArrayDeque<>();
        needed.add(new Definition("const " + constant.type() + " value =", constant.first(), constant.last()));
        while (!needed.isEmpty()) {
            Definition definition = needed.pop();
            program.computeIfAbsent(definition.last, last -> spell(definition, needed));
        }
        return Glslang.constant(Restatement.HEADER + String.join("\n", program.values()), "value");
    }

    private String soleToken(int first, int last) {
        return first == last ? restatement.spelling(first) : "";
    }

    private String spell(Definition definition, Deque<Definition> needed) {
        StringBuilder text = new StringBuilder(definition.head);
        int token = definition.first;
        while (token <= definition.last) {
            Known value = known.get(token);
            text.append(' ').append(value == null ? restatement.spelling(token) : value.value);
            token = (value == null ? token : value.last) + 1;
        }
        for (String word : text.toString().split(" ", -1)) {
            if (definitions.containsKey(word)) {
                needed.add(definitions.get(word));
            }
        }
        return text.append(';').toString();
    }
}
