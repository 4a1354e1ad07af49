package easel.shaders.language;

import easel.gl.GlslType;
import easel.gl.Scalar;
import easel.shaders.language.DeclarationParser.Shared;
import java.util.Set;

/** Which qualifiers and types a variable may have, by where it is stored. */
final class StorageRules {
    private static final Set<String> GLOBAL =
            Set.of("", "const", "uniform", "in", "out", "centroid in", "centroid out");
    private static final int ATTRIBUTES = 16;
    private static final int GUARANTEED_OUTPUTS = 4;
    private static final int USUAL_OUTPUTS = 8;

    private final Compilation unit;

    StorageRules(Compilation unit) {
        this.unit = unit;
    }

    void checkQualifiers(Shared shared) {
        String problem = problemWith(shared.qualifiers());
        if (!problem.isEmpty()) {
            unit.faults.error(shared.token(), problem);
        }
    }

    private String problemWith(Qualifiers qualifiers) {
        if (!unit.scopes.isGlobal()) {
            return qualifiers.isPlain(Set.of("const")) && !qualifiers.hasLayout()
                    ? ""
                    : "a variable inside a function can only be const, and have a precision. Move it above the function";
        }
        boolean varying = qualifiers.is(unit.isVertex() ? "out" : "in");
        if (!GLOBAL.contains(qualifiers.storage())) {
            return "a global variable is const, uniform, in or out, and cannot be '" + qualifiers.storage() + "'";
        } else if (qualifiers.isInterpolated() && !varying) {
            return "flat, smooth and centroid are only for a vertex shader's outputs and a fragment shader's inputs";
        } else if (qualifiers.invariant() && !qualifiers.is("out")) {
            return "only an output can be invariant";
        } else if (qualifiers.hasBlockLayout()) {
            return "std140, row_major and column_major are only for uniform blocks";
        } else if (qualifiers.location() < 0) {
            return "";
        } else if (!qualifiers.is(unit.isVertex() ? "in" : "out")) {
            return "only vertex inputs and fragment outputs have locations. Remove layout(location = "
                    + qualifiers.location() + "): " + (varying ? "the stages are matched" : "uniforms are set")
                    + " by name";
        }
        return "";
    }

    /** The rules on what an input or output may hold. */
    void checkInterfaceType(Qualifiers qualifiers, Type type, int token, boolean named) {
        if (!qualifiers.is("in") && !qualifiers.is("out")) {
            return;
        }
        boolean varying = qualifiers.is(unit.isVertex() ? "out" : "in");
        Struct struct = type.struct();
        String problem = "";
        if (type.holds(basic -> basic.scalar() == Scalar.BOOL) && (varying || struct == null)) {
            problem = "an input or output cannot hold a bool. Use an int";
        } else if (varying && !qualifiers.interpolation().equals("flat") && type.holds(StorageRules::isInteger)) {
            problem = "integers cannot be interpolated. Write 'flat " + qualifiers.storage() + "', in both stages";
        } else if (varying && struct != null && (type.holdsArray() || struct.depth() > 1)) {
            problem = "a struct that passes between stages cannot be in an array, or hold arrays or structs";
        } else if (!varying && struct != null && named) {
            problem = (unit.isVertex() ? "an attribute" : "a fragment output") + " cannot be a struct";
        } else if (!varying && unit.isVertex() && type.isArray()) {
            problem = "an attribute cannot be an array";
        } else if (!varying
                && !unit.isVertex()
                && type.basic() != null
                && type.basic().columns() > 1) {
            problem = "a fragment output cannot be a matrix";
        }
        if (!problem.isEmpty()) {
            unit.faults.error(token, problem);
        }
    }

    private static boolean isInteger(GlslType type) {
        return !type.isSampler() && (type.scalar() == Scalar.INT || type.scalar() == Scalar.UINT);
    }

    /** Lists a variable among the uniforms, inputs or outputs, if it is one. */
    void add(Symbol variable, int nameToken) {
        Qualifiers qualifiers = variable.qualifiers;
        checkInterfaceType(qualifiers, variable.type(), nameToken, true);
        if (qualifiers.is("uniform")) {
            unit.uniforms.add(variable);
        } else if (qualifiers.is("in")) {
            if (variable.location() >= ATTRIBUTES) {
                unit.faults.error(nameToken, "an attribute's location must be below " + ATTRIBUTES);
            }
            unit.inputs.add(variable);
        } else if (qualifiers.is("out")) {
            if (!unit.isVertex() && unit.outputs.size() <= USUAL_OUTPUTS) {
                checkFragmentOutput(variable, nameToken);
            }
            unit.outputs.add(variable);
        }
    }

    private void checkFragmentOutput(Symbol output, int nameToken) {
        long start = Math.max(0, output.location());
        long end = start + output.type().count();
        for (Symbol other : unit.outputs) {
            if (output.location() < 0 || other.location() < 0) {
                Symbol unplaced = output.location() < 0 ? output : other;
                unit.faults.error(
                        unit.in.indexAt(unplaced.at(), nameToken),
                        "'%s' and '%s' are both outputs, so each needs a location, as in 'layout(location = %d) out %s %s;'"
                                .formatted(
                                        other.name(),
                                        output.name(),
                                        unit.outputs.contains(unplaced) ? 0 : unit.outputs.size(),
                                        unplaced.type(),
                                        unplaced.name()));
            } else if (start < (long) other.location() + other.type().count() && other.location() < end) {
                unit.faults.error(nameToken, "'" + other.name() + "' and '" + output.name() + "' share a location");
            }
        }
        String reach = "'" + output.name() + "' needs " + end + " color attachments; ";
        if (end > USUAL_OUTPUTS) {
            unit.faults.error(nameToken, reach + "browsers have at most " + USUAL_OUTPUTS);
        } else if (end > GUARANTEED_OUTPUTS) {
            unit.faults.warning(
                    nameToken,
                    reach + "most devices have " + USUAL_OUTPUTS + ", but only " + GUARANTEED_OUTPUTS
                            + " are guaranteed");
        }
    }

    /** Validates {@code invariant name;}, the one way to qualify a variable after its declaration. */
    void checkInvariantStatement(Qualifiers qualifiers, int nameToken) {
        Symbol variable = unit.scopes.find(unit.in.token(nameToken).text());
        if (!qualifiers.equals(new Qualifiers(true, "", "", "", -1, "", false))) {
            unit.faults.error(nameToken, "expected a type before " + unit.in.token(nameToken));
        } else if (variable == null) {
            unit.undeclared(nameToken);
        } else if (!unit.scopes.isGlobal() || !variable.qualifiers.is("out")) {
            unit.faults.error(nameToken, "only an output can be made invariant, and only outside functions");
        } else {
            unit.refer(nameToken, variable);
        }
    }
}
