package easel.shaders.language;

import easel.shaders.preprocessor.Token;
import easel.shaders.source.Fatal;
import java.util.HashSet;
import java.util.Set;

/** Reads one run of qualifiers, and checks their order. glslang is shown only the storage and the interpolation. */
final class QualifierParser {
    private static final String ORDER =
            "qualifiers come once each, in this order: layout or invariant, flat or smooth, centroid, storage, precision";

    private final Compilation unit;
    private final Cursor in;
    private boolean invariant;
    private String interpolation = "";
    private String storage = "";
    private String precision = "";
    private int location = -1;
    private String packing = "";
    private boolean std140;

    private QualifierParser(Compilation unit) {
        this.unit = unit;
        in = unit.in;
    }

    static Qualifiers read(Compilation unit) {
        return new QualifierParser(unit).read();
    }

    static boolean startsAt(Token token) {
        return !group(token).isEmpty();
    }

    private static String group(Token token) {
        return switch (token.text()) {
            case "invariant", "layout" -> token.text();
            case "flat", "smooth" -> "interpolation";
            case "const", "uniform", "in", "out", "inout", "centroid", "attribute", "varying" -> "storage";
            case "lowp", "mediump", "highp" -> "precision";
            default -> "";
        };
    }

    private Qualifiers read() {
        Set<String> seen = new HashSet<>();
        while (startsAt(in.peek())) {
            int token = in.take();
            String word = in.token(token).text();
            String group = group(in.token(token));
            boolean late = switch (group) {
                case "invariant" -> !interpolation.isEmpty() || !storage.isEmpty();
                case "layout" -> invariant || !storage.isEmpty();
                case "interpolation" -> !storage.isEmpty();
                default -> false;
            };
            if (late || !precision.isEmpty() || (!seen.add(group) && !group.equals("storage"))) {
                unit.faults.error(token, "'" + word + "' is out of place: " + ORDER);
            }
            switch (group) {
                case "invariant" -> invariant = true;
                case "layout" -> layout();
                case "interpolation" -> interpolation = word;
                case "storage" -> storage = (storage + " " + modern(token, word)).strip();
                default -> precision = word;
            }
            // GLSL 4.10 takes smooth in one stage and nothing in the other for a mismatch.
            if (group.equals("precision") || word.equals("smooth")) {
                unit.desktop.replace(token, token, "");
            }
            if (!group.equals("storage") && !group.equals("interpolation")) {
                unit.restatement.erase(token, in.last());
            }
        }
        return new Qualifiers(invariant, interpolation, storage, precision, location, packing, std140);
    }

    private String modern(int token, String word) {
        if (!word.equals("attribute") && !word.equals("varying")) {
            return word;
        }
        String modern = word.equals("varying") && unit.isVertex() ? "out" : "in";
        unit.faults.error(token, "'" + word + "' is from GLSL ES 1.00. Write '" + modern + "' instead");
        unit.restatement.replace(token, modern);
        return modern;
    }

    private void layout() {
        in.expect("(");
        do {
            if (unit.types.atNamedType()) {
                throw in.unexpected("a layout qualifier");
            }
            int token = in.expectName();
            Token name = in.token(token);
            boolean valued = in.accept("=");
            int value = valued ? literal() : 0;
            if (name.is("location") && valued && value >= 0) {
                location = value;
            } else if (name.is("std140") && !valued) {
                std140 = true;
            } else if ((name.is("row_major") || name.is("column_major")) && !valued) {
                packing = name.text();
            } else {
                String problem = "GLSL ES 3.00 in WebGL2 has no layout(" + in.spelled(token, in.last()) + ")"
                        + Habits.advice(name.text(), ". It has location = N, std140, row_major and column_major");
                if (problem.endsWith(Habits.GEOMETRY)) {
                    throw new Fatal(name.at(), problem);
                }
                unit.faults.error(token, problem);
            }
        } while (in.accept(","));
        in.expect(")");
    }

    private int literal() {
        if (in.peek().kind() != Token.Kind.INTEGER) {
            throw in.unexpected("a plain integer (a macro will do, but not a const)");
        }
        return in.token(in.take()).intValue();
    }
}
