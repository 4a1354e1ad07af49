package easel.shaders.language;

import easel.gl.GlslType;
import easel.shaders.language.DeclarationParser.Shared;
import easel.shaders.preprocessor.Token;
import easel.shaders.source.Fatal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads a function's prototype or definition, from its name on. */
final class FunctionParser {
    private static final int MOST_PARAMETERS = 255;
    private static final Set<String> PARAMETER_STORAGE = Set.of("const", "const in", "in", "out", "inout");

    private final Compilation unit;

    FunctionParser(Compilation unit) {
        this.unit = unit;
    }

    void function(Shared result) {
        Cursor in = unit.in;
        int nameToken = in.take();
        Token name = in.token(nameToken);
        if (!unit.scopes.isGlobal()) {
            throw new Fatal(name.at(), "a function cannot be declared inside another. Is a '}' missing above?");
        }
        Symbol struct = unit.scopes.find(in.token(result.token() + 1).text());
        if (in.token(result.token()).is("struct") && struct != null) {
            // Mesa takes no struct that is defined as a function's result, so the definition gets a statement of its
            // own.
            int brace = nameToken;
            while (!in.token(brace).is("}")) {
                brace--;
            }
            unit.desktop.add(brace, "; " + struct.desktopName);
        }
        Map<Symbol, Integer> parameters = parameters();
        checkHeader(result, nameToken, parameters.size());
        Function function = overload(nameToken, result.type(), new ArrayList<>(parameters.keySet()));
        if (result.type().arrayLength() == Type.UNSIZED) {
            // Browsers object only when such a function tries to return something.
            unit.restatement.replace(nameToken - 1, "1 ]");
            if (!in.at(";") && !result.type().name().equals("void")) {
                unit.faults.error(nameToken, "an array that a function returns needs a size");
            }
        }
        if (in.accept(";")) {
            return;
        }
        if (function.defined) {
            unit.faults.error(nameToken, function + " already has a body");
        }
        unit.calls.enter(function);
        unit.scopes.enter();
        parameters.forEach((parameter, token) -> {
            unit.declarations.sizes.addPrivate(parameter);
            if (!parameter.name().isEmpty()) {
                unit.declare(parameter, token);
            }
            if (parameter.qualifiers.is("out")) {
                unit.zeros.assign(parameter, in.position());
            }
            if (parameter.qualifiers.storage().endsWith("out")) {
                unit.earlyReads.watch(parameter);
            }
        });
        unit.tree.open();
        unit.statements.body(result.type());
        unit.tree.define(function, nameToken, List.copyOf(parameters.keySet()));
        unit.scopes.leave();
    }

    private void checkHeader(Shared result, int nameToken, int parameters) {
        Token name = unit.in.token(nameToken);
        if (!result.qualifiers().isPlain(Set.of()) || result.qualifiers().hasLayout()) {
            unit.faults.error(result.token(), "a function's result can have a precision, but no other qualifier");
        } else if (result.type().holds(GlslType::isSampler)) {
            unit.faults.error(result.token(), "a function cannot return a sampler");
        } else if (name.is("main") && (parameters > 0 || !result.type().name().equals("void"))) {
            unit.faults.error(nameToken, "main must be declared as 'void main()'");
        } else if (parameters > MOST_PARAMETERS) {
            unit.faults.error(nameToken, "a function can have at most " + MOST_PARAMETERS + " parameters");
        } else if (BuiltIns.OVERLOADABLE.contains(name.text())) {
            unit.faults.warning(
                    nameToken, name + " is a built-in function, and desktop drivers may refuse another. Rename it");
        } else if (BuiltIns.isFunction(name.text(), unit.stage)) {
            unit.faults.error(
                    nameToken, name + " is a built-in function in GLSL ES 3.00. Use that one, or rename this one");
        }
    }

    private Function overload(int nameToken, Type result, List<Symbol> parameters) {
        Symbol family = unit.scopes.find(unit.in.token(nameToken).text());
        if (family == null || family.kind != Symbol.Kind.FUNCTION) {
            family = unit.symbol(Symbol.Kind.FUNCTION, nameToken, Type.UNKNOWN);
            unit.declare(family, nameToken);
        }
        unit.refer(nameToken, family);
        Function function = new Function(family.name(), result, parameters);
        return family.overloads.computeIfAbsent(function.parameterTypes, types -> function);
    }

    /** Each parameter, with the token of its name. */
    private Map<Symbol, Integer> parameters() {
        Cursor in = unit.in;
        Map<Symbol, Integer> parameters = new LinkedHashMap<>();
        int open = in.expect("(");
        while (!in.at(")") || in.token(in.last()).is(",")) {
            int first = in.position();
            Qualifiers qualifiers = QualifierParser.read(unit);
            int typeToken = in.position();
            if (!qualifiers.isPlain(PARAMETER_STORAGE) || qualifiers.hasLayout()) {
                unit.faults.error(first, "a parameter can be in, const in, out or inout, and have a precision");
            } else if (in.at("struct")) {
                unit.faults.error(first, "a struct cannot be defined in a parameter list. Move it above");
            }
            Type type = unit.types.specifier();
            boolean named = !in.at(",") && !in.at(")");
            if (type.name().equals("void")) {
                if (first != open + 1 || !in.at(")") || type.arrayLength() == Type.UNSIZED) {
                    throw new Fatal(in.token(typeToken).at(), "a parameter cannot be void");
                }
                unit.restatement.erase(first, in.last());
                break;
            }
            int nameToken = named ? in.expectName() : typeToken;
            Symbol parameter = named
                    ? unit.symbol(Symbol.Kind.VARIABLE, nameToken, unit.types.withArraySize(type))
                    : new Symbol(
                            Symbol.Kind.VARIABLE, "", "", in.token(typeToken).at(), type);
            if (!named) {
                parameter.desktopName = "easel_parameter" + parameters.size();
                unit.desktop.add(in.last(), " " + parameter.desktopName);
            }
            parameter.qualifiers = qualifiers;
            parameter.precision = unit.types.precision(qualifiers, type, typeToken);
            parameters.put(parameter, nameToken);
            if (!in.accept(",")) {
                break;
            }
        }
        in.expect(")");
        return parameters;
    }
}
