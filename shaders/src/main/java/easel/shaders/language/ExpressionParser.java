package easel.shaders.language;

import easel.shaders.language.Expression.Form;
import easel.shaders.language.Expression.Purity;
import easel.shaders.preprocessor.Precedence;
import easel.shaders.preprocessor.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The grammar of expressions. What they mean is left to {@link Operators}, {@link Selections} and {@link Calls}. */
final class ExpressionParser {
    private static final Set<String> ASSIGNMENTS = Vocabulary.words("= += -= *= /= %= <<= >>= &= |= ^=");
    private static final Set<String> PREFIXES = Vocabulary.words("+ - ! ~ ++ --");

    private final Compilation unit;
    private final Operators operators;
    private final Selections selections;
    private final Calls calls;

    ExpressionParser(Compilation unit) {
        this.unit = unit;
        operators = new Operators(unit);
        selections = new Selections(unit);
        calls = new Calls(unit);
    }

    Expression sequence() {
        Expression left = assignment();
        while (unit.in.at(",")) {
            left = operators.sequence(left, unit.in.take(), assignment());
        }
        return left;
    }

    Expression assignment() {
        unit.in.descend();
        Expression result = choice();
        if (ASSIGNMENTS.contains(unit.in.peek().text())) {
            result = operators.assignment(result, unit.in.take(), assignment());
        }
        unit.in.ascend();
        return result;
    }

    Expression choice() {
        Expression condition = binary(1);
        if (!unit.in.at("?")) {
            return condition;
        }
        int operator = unit.in.take();
        Expression ifTrue = sequence();
        unit.earlyReads.endStretch(operator);
        unit.in.expect(":");
        Expression ifFalse = assignment();
        unit.earlyReads.endStretch(operator);
        return operators.choice(condition, operator, ifTrue, ifFalse);
    }

    private Expression binary(int weakest) {
        Expression left = unary();
        while (Precedence.of(unit.in.peek()) >= weakest) {
            int precedence = Precedence.of(unit.in.peek());
            left = operators.binary(left, unit.in.take(), binary(precedence + 1));
        }
        return left;
    }

    private Expression unary() {
        unit.in.descend();
        Expression result =
                PREFIXES.contains(unit.in.peek().text()) ? operators.unary(unit.in.take(), unary()) : postfix();
        unit.in.ascend();
        return result;
    }

    private Expression postfix() {
        Cursor in = unit.in;
        Expression result = primary();
        while (true) {
            if (in.at("[")) {
                result = selections.index(result, in.take(), sequence(), in.expect("]"));
            } else if (in.accept(".")) {
                int name = in.expectName();
                result = in.at("(") ? selections.method(result, name, arguments()) : selections.member(result, name);
            } else if (in.at("++") || in.at("--")) {
                result = operators.unary(in.take(), result);
            } else {
                return result;
            }
        }
    }

    private Expression primary() {
        Cursor in = unit.in;
        Token token = in.peek();
        int first = in.position();
        if (token.kind() == Token.Kind.INTEGER) {
            unit.restatement.replace(
                    first, Integer.toUnsignedString(token.intValue()) + (token.isUnsigned() ? "u" : ""));
            return literal(token.isUnsigned() ? Type.UINT : Type.INT);
        } else if (token.kind() == Token.Kind.FLOAT) {
            return literal(Type.FLOAT);
        } else if (token.is("true") || token.is("false")) {
            return literal(Type.BOOL);
        } else if (in.accept("(")) {
            Expression inner = sequence();
            return Expression.of(
                    Form.PARENTHESES, first, in.expect(")"), inner.type(), Purity.CONSTANT, List.of(inner));
        } else if (unit.types.atNamedType()) {
            Type type = unit.types.specifier();
            if (!in.at("(")) {
                throw in.unexpected("'(' after the type, as in " + type + "(x)");
            }
            return calls.constructor(first, type, arguments());
        }
        if (!Vocabulary.isName(token)) {
            throw in.unexpected(token.is("{") ? "a constructor, such as float[](1.0, 2.0)" : "an expression");
        }
        in.take();
        return in.at("(") ? calls.function(first, arguments()) : variable(first);
    }

    private Expression literal(Type type) {
        int token = unit.in.take();
        return Expression.of(Form.LITERAL, token, token, type, Purity.CONSTANT, List.of());
    }

    private Expression variable(int token) {
        Token name = unit.in.token(token);
        Symbol symbol = unit.scopes.find(name.text());
        if (symbol == null || symbol.kind != Symbol.Kind.VARIABLE) {
            if (symbol != null || BuiltIns.isFunction(name.text(), unit.stage)) {
                boolean block = symbol != null && symbol.kind == Symbol.Kind.BLOCK;
                unit.faults.error(
                        token, name + " is the name of a " + (block ? "block" : "function") + ", not a variable");
            }
            unit.undeclared(token);
            return new Expression(Form.NAME, token, token, Type.UNKNOWN, Purity.READS, 0, List.of(), null);
        }
        unit.refer(token, symbol);
        unit.earlyReads.mention(symbol, token);
        unit.calls.mention(symbol);
        Purity purity = symbol.constant ? Purity.CONSTANT : Purity.READS;
        return new Expression(Form.NAME, token, token, symbol.type(), purity, 0, List.of(), symbol);
    }

    private List<Expression> arguments() {
        Cursor in = unit.in;
        List<Expression> arguments = new ArrayList<>();
        in.expect("(");
        if (in.at("void") && in.token(in.position() + 1).is(")")) {
            in.take();
        }
        if (!in.at(")")) {
            do {
                arguments.add(assignment());
            } while (in.accept(","));
        }
        in.expect(")");
        return arguments;
    }
}
