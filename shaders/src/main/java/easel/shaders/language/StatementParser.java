package easel.shaders.language;

import easel.shaders.source.Fatal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the statements of function bodies. */
final class StatementParser {
    /** Chromium's limit on the depth of a shader's syntax tree, of which a function's body takes 3. */
    private static final int DEEPEST = 256;

    private final Compilation unit;
    private Type result = Type.VOID;
    private int depth = 1;

    StatementParser(Compilation unit) {
        this.unit = unit;
    }

    /** A function's body, in the scope of its parameters. */
    void body(Type resultType) {
        result = resultType;
        int first = unit.in.position();
        depth++;
        boolean returns = block();
        depth--;
        unit.earlyReads.endStretch(first);
        if (!returns && !result.name().equals("void")) {
            unit.zeros.returnAtEnd(result, unit.in.last() - 1);
        }
    }

    /** Ends an expression that is part of no other, and lies {@code extra} levels below its statement. */
    void finish(Expression expression, int extra) {
        checkDepth(expression.first(), expression.depth() + extra);
        if (unit.faults.isInFaultyStatement(expression.last())) {
            // glslang crashes on some of what WebGL refuses, such as a choice between blocks. An undeclared name is
            // safe.
            unit.restatement.replace(expression.first(), expression.last(), "faulty");
        }
    }

    private void checkDepth(int token, int extra) {
        if (depth + extra > DEEPEST) {
            throw new Fatal(
                    unit.in.token(token).at(),
                    "browsers refuse code that nests more than " + DEEPEST
                            + " deep, where each operator in a row counts 1" + " and each 'else if' 2. Split it up");
        }
    }

    /** Returns whether its last statement is a return. */
    private boolean block() {
        int open = unit.in.expect("{");
        depth++;
        checkDepth(open, 0);
        boolean returns = false;
        while (!unit.in.accept("}")) {
            requireMore(open);
            returns = unit.in.at("return");
            statement();
        }
        depth--;
        return returns;
    }

    private void requireMore(int open) {
        if (unit.in.atEnd()) {
            throw unit.in.unexpected(
                    "a '}' for the '{' of line " + unit.in.token(open).at().line());
        }
    }

    /** Returns whether a browser keeps anything of it, which it does not of a precision statement or {@code if (false)}. */
    private boolean statement() {
        Cursor in = unit.in;
        boolean kept = !in.at("precision");
        switch (in.peek().text()) {
            case "{" -> {
                unit.scopes.enter();
                block();
                unit.scopes.leave();
            }
            case "if", "while", "do", "for", "switch" -> {
                depth++;
                checkDepth(in.position(), 1);
                kept = control(in.token(in.take()).text());
                depth--;
            }
            case "case", "default" ->
                throw new Fatal(in.peek().at(), in.peek() + " must be directly inside the braces of a switch");
            case "break", "continue", "discard", "return" -> jump();
            default -> simple();
        }
        return kept;
    }

    private void simple() {
        if (unit.declarations.atDeclaration()) {
            unit.declarations.declaration();
            return;
        }
        if (!unit.in.at(";")) {
            int mentions = unit.calls.mentionCount();
            Expression expression = expression();
            if (expression.type().isBlock()) {
                unit.faults.error(unit.in.last(), "a block cannot be used without one of its members");
            } else if (expression.purity() != Expression.Purity.WRITES) {
                unit.calls.discountMentionsSince(mentions);
            }
            unit.tree.add(new Statement.Evaluate(expression));
        }
        unit.in.expect(";");
    }

    private Expression expression() {
        Expression expression = unit.expressions.sequence();
        finish(expression, 0);
        return expression;
    }

    private Expression enclosed() {
        unit.in.expect("(");
        Expression expression = expression();
        unit.in.expect(")");
        return expression;
    }

    private boolean control(String keyword) {
        int token = unit.in.last();
        switch (keyword) {
            case "if" -> {
                Expression condition = enclosed();
                unit.tree.open();
                boolean first = scopedBranch();
                List<Statement> ifTrue = unit.tree.close();
                unit.tree.open();
                boolean second = unit.in.accept("else") && scopedBranch();
                unit.tree.add(new Statement.If(token, condition, ifTrue, unit.tree.close()));
                return !condition.isConstant() || (unit.constants.isTrue(condition) ? first : second);
            }
            case "do" -> {
                unit.loops.enter();
                unit.tree.open();
                scopedBranch();
                List<Statement> body = unit.tree.close();
                unit.loops.leave();
                unit.in.expect("while");
                unit.tree.add(new Statement.Loop(token, false, new Statement.Evaluate(enclosed()), body, null));
                unit.in.expect(";");
            }
            case "switch" -> {
                Expression selector = enclosed();
                unit.tree.open();
                cases(selector.type());
                unit.tree.add(new Statement.Switch(token, selector, unit.tree.close()));
            }
            default -> loop(keyword.equals("for"));
        }
        return true;
    }

    private boolean scopedBranch() {
        unit.scopes.enter();
        boolean kept = branch();
        unit.scopes.leave();
        return kept;
    }

    private boolean branch() {
        int first = unit.in.position();
        boolean kept = true;
        if (unit.in.at("{")) {
            block();
        } else {
            depth++;
            kept = statement();
            depth--;
        }
        unit.earlyReads.endStretch(first);
        return kept;
    }

    /** A loop's header and body share one scope. */
    private void loop(boolean isFor) {
        Cursor in = unit.in;
        int keyword = in.last();
        in.expect("(");
        unit.scopes.enter();
        if (isFor) {
            simple();
        }
        boolean unconditional = isFor && in.at(";");
        unit.tree.open();
        Expression condition = unconditional ? null : loopCondition();
        List<Statement> test = unit.tree.close();
        Expression step = null;
        if (isFor) {
            in.expect(";");
            if (!in.at(")")) {
                step = expression();
                unit.earlyReads.endStretch(step.first());
            }
        }
        in.expect(")");
        unit.loops.enter();
        unit.tree.open();
        branch();
        unit.tree.add(new Statement.Loop(keyword, true, test.isEmpty() ? null : test.get(0), unit.tree.close(), step));
        if (!unit.loops.leave() && (unconditional || condition != null)) {
            unit.loops.noteWithoutExit(keyword, condition);
        }
        unit.scopes.leave();
    }

    private @Nullable Expression loopCondition() {
        if (unit.declarations.atDeclaration()) {
            return unit.declarations.condition();
        }
        Expression condition = expression();
        unit.tree.add(new Statement.Evaluate(condition));
        return condition;
    }

    private void jump() {
        Cursor in = unit.in;
        int keyword = in.take();
        Expression value = null;
        if (in.token(keyword).is("break")) {
            unit.loops.exitInnermost();
        } else if (in.token(keyword).is("return")) {
            unit.loops.exitAll();
            if (!in.at(";")) {
                value = unit.expressions.sequence();
                finish(value, 1);
                Conversions.explain(unit, keyword, value, result);
            }
        }
        unit.tree.add(new Statement.Jump(keyword, value));
        in.expect(";");
    }

    private void cases(Type selector) {
        Cursor in = unit.in;
        int open = in.expect("{");
        unit.scopes.enter();
        unit.loops.enter();
        depth++;
        boolean labeled = false;
        int bareLabel = -1;
        while (!in.at("}")) {
            requireMore(open);
            if (in.at("case") || in.at("default")) {
                unit.earlyReads.endStretch(open);
                labeled = true;
                bareLabel = in.position();
                label(selector);
            } else {
                int first = in.position();
                if (statement()) {
                    bareLabel = -1;
                    if (!labeled) {
                        unit.faults.error(first, "a switch must start with a case or default label");
                    }
                } else if (!labeled) {
                    unit.restatement.erase(first, in.last());
                }
            }
        }
        unit.earlyReads.endStretch(open);
        if (bareLabel >= 0) {
            unit.faults.error(bareLabel, "the last label of a switch needs a statement after it. Add 'break;'");
        }
        // glslang overlooks a last statement that does nothing.
        unit.restatement.replace(in.take(), labeled ? "break; }" : "}");
        depth--;
        unit.loops.leave();
        unit.scopes.leave();
    }

    private void label(Type selector) {
        int keyword = unit.in.take();
        Expression label = unit.in.token(keyword).is("case") ? expression() : null;
        unit.tree.add(new Statement.Label(label));
        if (label != null) {
            if (!label.isConstant()) {
                unit.faults.error(keyword, "a case label must be constant");
            } else if (!label.type().equals(selector) && !selector.equals(Type.UNKNOWN)) {
                unit.faults.error(
                        keyword,
                        "the switch is on " + selector + ", but this label is " + label.type()
                                + Conversions.advice(unit.in, label, selector));
            }
        }
        unit.in.expect(":");
    }
}
