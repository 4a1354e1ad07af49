package easel.shaders.run;

import easel.gl.Scalar;
import easel.shaders.language.Expression;
import easel.shaders.language.Symbol;
import easel.shaders.language.Type;
import easel.shaders.preprocessor.Token;
import java.util.List;
import java.util.function.Function;

/** Works out expressions, for every lane at once. */
final class Evaluator {
    final Places places;

    private final Machine machine;
    private final Source source;
    private final Operations operations;
    private final Function<Expression, Value[]> calls;

    /** {@code calls} runs the shader's own functions, and {@code outside} is as for {@link Places}. */
    Evaluator(
            Machine machine,
            Operations operations,
            Function<Expression, Value[]> calls,
            Function<Symbol, Slot[]> outside) {
        this.machine = machine;
        this.operations = operations;
        this.calls = calls;
        source = machine.source;
        places = new Places(machine, this, outside);
    }

    /** Gives the numbers of the constant expressions in a source that is still being read. */
    static Function<Expression, double[]> ofConstants(Source source) {
        Machine machine = new Machine(source, 1, 0);
        Evaluator evaluator = new Evaluator(
                machine,
                new Operations(machine, null, Accuracy.PLAIN),
                call -> {
                    throw new IllegalStateException("A constant calls a function");
                },
                variable -> new Slot[] {new Slot(variable.name(), Machine.unset(variable, SourceLine.NONE))});
        return constant -> evaluator.evaluate(constant)[0].numbers();
    }

    Value[] evaluate(Expression expression) {
        return switch (expression.form()) {
            case NAME, MEMBER, SWIZZLE, INDEX -> places.read(places.find(expression), source.line(expression.last()));
            case PARENTHESES -> evaluate(expression.operand(0));
            case LITERAL -> literal(expression);
            case LENGTH -> number(expression.operand(0).type().count(), expression.type(), expression.last());
            case SEQUENCE -> {
                evaluate(expression.operand(0));
                yield evaluate(expression.operand(1));
            }
            case CHOICE -> choice(expression);
            case PREFIX -> unary(expression, expression.first());
            case POSTFIX -> unary(expression, expression.last());
            case BINARY -> binary(expression);
            case ASSIGNMENT -> assignment(expression);
            case CONSTRUCTOR -> operations.construct(expression.type(), expression.first(), arguments(expression));
            case BUILT_IN -> builtIn(expression);
            case CALL -> calls.apply(expression);
            case OTHER -> throw new Stop("the row of operators at " + source.line(expression.first()) + " is too long");
        };
    }

    /** The value of a global constant, which is worked out when it is first used, by whichever lanes. */
    Value[] constant(Symbol variable, Expression value) {
        int active = machine.active;
        SourceLine statement = machine.statement;
        machine.active = machine.allLanes;
        machine.statement = source.line(variable.at());
        Value[] values = machine.named(variable.name(), Precision.of(variable.precision()), evaluate(value));
        machine.active = active;
        machine.statement = statement;
        return values;
    }

    private Value[] literal(Expression literal) {
        Value known = source.literals[literal.first()];
        if (known != null) {
            return machine.inEveryLane(known);
        }
        Token token = source.token(literal.first());
        double number = switch (token.kind()) {
            case INTEGER -> Bits.toNumber(token.intValue(), token.isUnsigned() ? Scalar.UINT : Scalar.INT);
            case FLOAT ->
                (float) Double.parseDouble(token.text().replace("f", "").replace("F", ""));
            default -> token.is("true") ? 1 : 0;
        };
        Value[] values = number(number, literal.type(), literal.first());
        source.literals[literal.first()] = values[0];
        return values;
    }

    private Value[] number(double number, Type type, int token) {
        return machine.inEveryLane(new Value(Value.Kind.CONSTANT, "", type, new double[] {number}, source.line(token)));
    }

    private Value[][] arguments(Expression call) {
        Value[][] arguments = new Value[call.operands().size()][];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = evaluate(call.operand(i));
        }
        return arguments;
    }

    private Value[] choice(Expression choice) {
        Value[] condition = evaluate(choice.operand(0));
        if (machine.isFollowing()) {
            machine.journal.add(
                    Entry.Kind.BRANCH,
                    source.line(choice.operand(0).last()),
                    "?",
                    List.of(condition[machine.followed]),
                    0);
        }
        int chosen = machine.whereTrue(condition);
        Value[] values = condition.clone();
        boolean first = evaluateIn(chosen, choice.operand(1), values, true);
        evaluateIn(~chosen, choice.operand(2), values, !first);
        return values;
    }

    /** Puts an expression's values into some lanes, or into all. It does nothing unless one of those is active. */
    private boolean evaluateIn(int lanes, Expression expression, Value[] values, boolean intoAll) {
        int active = machine.active;
        if ((active & lanes) == 0) {
            return false;
        }
        machine.active &= lanes;
        Value[] found = evaluate(expression);
        machine.active = active;
        for (int lane = 0; lane < values.length; lane++) {
            values[lane] = intoAll || (lanes >> lane & 1) != 0 ? found[lane] : values[lane];
        }
        return true;
    }

    private Value[] unary(Expression expression, int token) {
        String sign = source.token(token).text();
        Type type = expression.type();
        if (sign.length() == 1) {
            return operations.operate(sign, type, token, evaluate(expression.operand(0)));
        }
        Places.Place place = places.target(expression.operand(0));
        Value[] before = places.read(place, source.line(token));
        Value[] one = operations.one(Machine.basic(type).scalar());
        Value[] after =
                places.write(place, operations.operate(sign.equals("++") ? "+" : "-", type, token, before, one));
        return expression.form() == Expression.Form.PREFIX ? after : before;
    }

    private Value[] binary(Expression expression) {
        int token = expression.operand(0).last() + 1;
        String sign = source.token(token).text();
        Value[] left = evaluate(expression.operand(0));
        if (!sign.equals("&&") && !sign.equals("||")) {
            return operations.operate(sign, expression.type(), token, left, evaluate(expression.operand(1)));
        }
        // Where the left side decides, it stands in for the right.
        Value[] right = left.clone();
        int isTrue = machine.whereTrue(left);
        evaluateIn(sign.equals("&&") ? isTrue : ~isTrue, expression.operand(1), right, false);
        return operations.operate(sign, expression.type(), token, left, right);
    }

    private Value[] assignment(Expression expression) {
        int token = expression.operand(0).last() + 1;
        String sign = source.token(token).text();
        Places.Place place = places.target(expression.operand(0));
        Value[] value = evaluate(expression.operand(1));
        if (sign.length() > 1) {
            Value[] before = places.read(place, source.line(token));
            value = operations.operate(sign.substring(0, sign.length() - 1), expression.type(), token, before, value);
        }
        return places.write(place, value);
    }

    private Value[] builtIn(Expression call) {
        String name = source.token(call.first()).text();
        if (!name.equals("modf")) {
            return operations.call(name, call.type(), call.first(), arguments(call));
        }
        Value[] number = evaluate(call.operand(0));
        places.write(places.target(call.operand(1)), operations.call("trunc", call.type(), call.first(), number));
        return operations.call(name, call.type(), call.first(), number);
    }
}
