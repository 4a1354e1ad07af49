package easel.shaders.language;

import easel.gl.GlslType;
import easel.gl.Spelling;
import easel.shaders.language.Expression.Form;
import easel.shaders.language.Expression.Purity;
import easel.shaders.preprocessor.Token;
import java.util.List;

/** Indexing, members, swizzles and {@code length()}. */
final class Selections {
    private final Compilation unit;

    Selections(Compilation unit) {
        this.unit = unit;
    }

    Expression index(Expression base, int open, Expression index, int close) {
        Type type = base.type();
        GlslType numeric = type.numeric();
        Type element = Type.UNKNOWN;
        if (type.isArray()) {
            element = type.array(0);

        } else if (numeric != null && numeric.components() > 1) {
            element = Type.of(numeric.scalar(), 1, numeric.columns() > 1 ? numeric.rows() : 1);
        }
        if (!index.isConstant()) {
            requireIndexable(base, open);
        }
        if (!List.of(Type.INT, Type.UINT, Type.UNKNOWN).contains(index.type())) {
            unit.faults.error(
                    open,
                    "an index must be an int, not " + index.type() + Conversions.advice(unit.in, index, Type.INT));
        }
        return Expression.of(Form.INDEX, base.first(), close, element, Purity.CONSTANT, List.of(base, index));
    }

    private void requireIndexable(Expression array, int open) {
        Expression core = array.withoutParentheses();
        Symbol variable =
                (core.form() == Form.SEQUENCE ? Targets.result(unit, core).withoutParentheses() : core).symbol();
        String name = unit.in.spelled(array.first(), array.last());
        if (array.type().basic() != null && array.type().basic().isSampler()) {
            unit.faults.error(
                    open,
                    "an array of samplers takes only a constant index, which a loop counter is not. Write the loop out, as "
                            + name + "[0], " + name + "[1] and so on, or use one sampler2DArray");
        } else if (array.type().isBlock()) {
            unit.faults.error(open, "an array of blocks takes only a constant index. Put the array inside one block");
        } else if (variable != null
                && !unit.isVertex()
                && variable.qualifiers.is("out")
                && unit.outputs.contains(variable)) {
            unit.faults.error(open, "a fragment output takes only a constant index");
        }
    }

    Expression member(Expression base, int nameToken) {
        Token name = unit.in.token(nameToken);
        Type type = base.type();
        GlslType numeric = type.numeric();
        Type selected = Type.UNKNOWN;
        if (numeric != null && numeric.columns() == 1 && numeric.rows() > 1) {
            selected = swizzle(numeric, nameToken);
        } else if (type.struct() != null && !type.isArray()) {
            Symbol member = type.struct().member(name.text());
            if (member == null) {
                unit.faults.error(
                        nameToken,
                        type + " has no member " + name + ". "
                                + Spelling.suggest(name.text(), type.struct().memberNames()));
            } else {
                unit.refer(nameToken, member);
                selected = member.type();
            }
            if (type.isStructWithSampler() && rootOf(base).form() == Form.SEQUENCE) {
                unit.faults.error(nameToken, "a struct that holds a sampler cannot be reached through a comma");
            }
        } else if (!type.equals(Type.UNKNOWN)) {
            unit.faults.error(nameToken, type + " has no member " + name + ": only vectors and structs have members");
        }
        unit.earlyReads.select(base, name.text());
        Form form = numeric == null ? Form.MEMBER : Form.SWIZZLE;
        return Expression.of(form, base.first(), nameToken, selected, Purity.CONSTANT, List.of(base));
    }

    private static Expression rootOf(Expression part) {
        Expression root = part;
        while (root.form() == Form.PARENTHESES || root.form() == Form.MEMBER || root.form() == Form.INDEX) {
            root = root.operand(0);
        }
        return root;
    }

    private Type swizzle(GlslType vector, int nameToken) {
        String letters = unit.in.token(nameToken).text();
        for (String set : List.of("xyzw", "rgba", "stpq")) {
            if (letters.length() <= 4 && letters.chars().allMatch(c -> set.lastIndexOf(c, vector.rows() - 1) >= 0)) {
                return Type.of(vector.scalar(), 1, letters.length());
            }
        }
        unit.faults.error(
                nameToken,
                "%s has no component '%s'. Choose up to four letters from one of %s, %s and %s"
                        .formatted(
                                vector,
                                letters,
                                "xyzw".substring(0, vector.rows()),
                                "rgba".substring(0, vector.rows()),
                                "stpq".substring(0, vector.rows())));
        return Type.UNKNOWN;
    }

    Expression method(Expression base, int nameToken, List<Expression> arguments) {
        int last = unit.in.last();
        if (!unit.in.token(nameToken).is("length")
                || !arguments.isEmpty()
                || !base.type().isArray()) {
            if (!base.type().equals(Type.UNKNOWN)) {
                unit.faults.error(nameToken, "the only method is an array's length(). For a vector, write length(v)");
            }
            return Expression.of(Form.OTHER, base.first(), last, Type.UNKNOWN, Purity.READS, List.of(base));
        }
        unit.earlyReads.overlook(base);
        unit.constants.know(base.first(), last, base.type().arrayLength());
        if (base.purity() == Purity.WRITES && unit.scopes.isGlobal()) {
            unit.faults.error(nameToken, "nothing can be called or changed outside a function");
        }
        return new Expression(Form.LENGTH, base.first(), last, Type.INT, Purity.CONSTANT, 0, List.of(base), null);
    }
}
