package easel.shaders.language;

import easel.gl.GlslType;
import easel.gl.Scalar;
import easel.shaders.language.Expression.Form;
import easel.shaders.language.Expression.Purity;
import easel.shaders.preprocessor.Token;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Calls of constructors, of built-in functions and of the shader's own. The cursor is just past the call. */
final class Calls {
    private final Compilation unit;

    Calls(Compilation unit) {
        this.unit = unit;
    }

    Expression constructor(int first, Type type, List<Expression> arguments) {
        Type made = type.arrayLength() == Type.UNSIZED ? type.array(Math.max(1, arguments.size())) : type;
        if (made.isArray() || made.struct() != null) {
            List<Symbol> members = made.struct() == null || made.isArray()
                    ? List.of()
                    : made.struct().members();
            for (int i = 0; i < arguments.size() && (made.isArray() || i < members.size()); i++) {
                Type wanted = made.isArray() ? made.array(0) : members.get(i).type();
                Expression argument = arguments.get(i);
                if (!argument.type().equals(wanted) && !argument.type().equals(Type.UNKNOWN)) {
                    unit.faults.error(
                            argument.first(),
                            "argument " + (i + 1) + " of " + made + "(...) must be " + wanted + ", not "
                                    + argument.type() + Conversions.advice(unit.in, argument, wanted));
                }
            }
        }
        return Expression.of(Form.CONSTRUCTOR, first, unit.in.last(), made, Purity.CONSTANT, arguments);
    }

    Expression function(int nameToken, List<Expression> arguments) {
        Token name = unit.in.token(nameToken);
        List<Type> types = arguments.stream().map(Expression::type).toList();
        Symbol symbol = unit.scopes.find(name.text());
        boolean builtIn = BuiltIns.isFunction(name.text(), unit.stage);
        if (symbol == null && !builtIn) {
            unit.undeclared(nameToken);
        } else if (symbol != null && symbol.kind != Symbol.Kind.FUNCTION) {
            unit.faults.error(
                    nameToken,
                    name + " cannot be called here, since the name is given to something else at " + symbol.at());
            unit.undeclared(nameToken);
        } else if (symbol == null || (builtIn && !symbol.overloads.containsKey(types))) {
            return builtIn(nameToken, arguments, types);
        } else {
            unit.refer(nameToken, symbol);
            Function overload = symbol.overloads.get(types);
            if (overload != null) {
                return own(nameToken, overload, arguments);
            }
            explain(nameToken, () -> whyNoOverload(symbol, arguments, types));
        }
        return Expression.of(Form.OTHER, nameToken, unit.in.last(), Type.UNKNOWN, Purity.WRITES, arguments);
    }

    private Expression own(int nameToken, Function function, List<Expression> arguments) {
        unit.calls.call(function, nameToken);
        for (int i = 0; i < arguments.size(); i++) {
            if (function.parameters.get(i).qualifiers.storage().endsWith("out")) {
                Targets.write(unit, arguments.get(i), arguments.get(i).first());
                unit.earlyReads.pass(arguments.get(i), function.parameters.get(i));
            }
        }
        unit.tree.callees.put(nameToken, function);
        return Expression.of(Form.CALL, nameToken, unit.in.last(), function.result, Purity.WRITES, arguments);
    }

    private Expression builtIn(int nameToken, List<Expression> arguments, List<Type> types) {
        String name = unit.in.token(nameToken).text();
        Purity least = BuiltIns.keepsConstants(name) ? Purity.CONSTANT : Purity.READS;
        if (name.equals("modf") && arguments.size() == 2) {
            Targets.write(unit, arguments.get(1), arguments.get(1).first());
            unit.earlyReads.write(arguments.get(1));
            least = Purity.WRITES;
        }
        explain(nameToken, () -> {
            // Only the texel functions and a few others take integers, and then rarely beside a float.
            boolean wantsFloats = !name.matches("texel.*|textureSize|.*Offset|.*[bB]itsTo.*|unpack.*");
            String advice = arguments.stream()
                    .filter(argument -> wantsFloats && !argument.type().holds(type -> type.scalar() == Scalar.BOOL))
                    .map(argument -> Conversions.advice(unit.in, argument, Type.of(GlslType.FLOAT)))
                    .filter(sentence -> !sentence.isEmpty())
                    .findFirst()
                    .orElse(
                            types.size() == 2
                                            && types.get(1).equals(Type.FLOAT)
                                            && types.get(0).numeric() != null
                                    ? ". Give both arguments one type, as in " + types.get(0) + "(x)"
                                    : "");
            return "there is no " + Function.signature(name, types) + advice;
        });
        Expression call =
                Expression.of(Form.BUILT_IN, nameToken, unit.in.last(), BuiltIns.result(name, types), least, arguments);
        if (call.isConstant() && arguments.size() == 1) {
            Folding.foldIfGlslangCannot(unit, name, arguments.get(0), call);
        }
        return call;
    }

    private String whyNoOverload(Symbol family, List<Expression> arguments, List<Type> types) {
        String advice = "";
        for (Function overload : family.overloads.values()) {
            for (int i = 0; overload.parameters.size() == types.size() && i < types.size() && advice.isEmpty(); i++) {
                advice = Conversions.advice(unit.in, arguments.get(i), overload.parameterTypes.get(i));
            }
        }
        return "there is no " + Function.signature(family.name(), types) + ", only "
                + family.overloads.values().stream()
                        .limit(5)
                        .map(Function::toString)
                        .collect(Collectors.joining(" and "))
                + advice;
    }

    /** glslang blames a call's first or last token, depending on its arguments. */
    private void explain(int nameToken, Supplier<String> explanation) {
        unit.restatement.explainMismatch(nameToken, explanation);
        unit.restatement.explainMismatch(unit.in.last(), explanation);
    }
}
