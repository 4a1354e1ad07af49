package easel.shaders.language;

import easel.gl.GlslType;
import easel.gl.Scalar;

/** Spells out the conversions that desktop GLSL makes by itself, and GLSL ES does not. */
final class Conversions {
    private Conversions() {}

    /** Gives the words for a value that turns out not to be of the type wanted. */
    static void explain(Compilation unit, int token, Expression value, Type wanted) {
        unit.restatement.explainMismatch(token, () -> {
            boolean sameName = value.type().toString().equals(wanted.toString());
            return "expected " + wanted + ", but found " + (sameName ? "another " : "") + value.type()
                    + advice(unit.in, value, wanted);
        });
    }

    /** A sentence on how to give a value the kind of number that a type has; empty if it has it already. */
    static String advice(Cursor in, Expression value, Type wantedType) {
        GlslType found = value.type().numeric();
        GlslType wanted = wantedType.numeric();
        if (found == null || wanted == null || found.scalar() == wanted.scalar() || found.columns() > 1) {
            return "";
        }
        String written = in.spelled(value.first(), value.last());
        String rewrite = Type.of(wanted.scalar(), 1, found.rows()) + "(" + written + ")";
        if (written.matches("-?(0|[1-9]\\d*)") && wanted.scalar() != Scalar.BOOL) {
            rewrite = written + (wanted.scalar() == Scalar.FLOAT ? ".0" : "u");
        }
        return ". GLSL ES never converts by itself: write " + rewrite + " instead of " + written;
    }
}
