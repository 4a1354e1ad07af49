package easel.debug.show;

import easel.gl.GlslType;
import easel.shaders.language.Expression;
import easel.shaders.language.ShaderTree;
import easel.shaders.language.Statement;
import easel.shaders.language.Symbol;
import easel.shaders.language.Type;
import easel.shaders.preprocessor.Token;
import easel.shaders.run.RunnableShader;
import easel.shaders.run.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds every {@link Site} in the code that a shader's {@code main} leads to. */
final class Sites {
    /** The name that stands for what a function returns. */
    static final String RETURNED = "the result";

    private final RunnableShader shader;
    private final Source source;
    private final List<Site> found = new ArrayList<>();
    private final List<ShaderTree.Definition> functions = new ArrayList<>();
    private final Set<Integer> seenFunctions = new HashSet<>();

    private Sites(RunnableShader shader) {
        this.shader = shader;
        source = shader.source();
    }

    /** They are in the order of the text. */
    static List<Site> of(RunnableShader shader) {
        Sites sites = new Sites(shader);
        sites.visit(shader.tree().globals());
        sites.functions.add(shader.tree().main());
        for (int i = 0; i < sites.functions.size(); i++) {
            sites.visit(sites.functions.get(i).body());
        }
        sites.found.sort(Comparator.comparingInt(Site::first));
        return sites.found;
    }

    private void visit(List<Statement> statements) {
        for (Statement statement : statements) {
            if (statement instanceof Statement.Declare declare) {
                declaration(declare);
            } else if (statement instanceof Statement.Evaluate evaluate) {
                statement(evaluate.expression());
            } else if (statement instanceof Statement.If choice) {
                inside(choice.condition());
                visit(choice.ifTrue());
                visit(choice.ifFalse());
            } else if (statement instanceof Statement.Loop loop) {
                visit(loop.test() == null ? List.of() : List.of(loop.test()));
                visit(loop.body());
                visit(loop.step() == null ? List.of() : List.of(new Statement.Evaluate(loop.step())));
            } else if (statement instanceof Statement.Switch choice) {
                inside(choice.selector());
                visit(choice.body());
            } else if (statement instanceof Statement.Jump jump && jump.value() != null) {
                Expression value = jump.value();
                inside(value);
                add(Site.Form.RESULT, RETURNED, value.type(), jump.token(), value.first(), value.last());
            }
        }
    }

    private void declaration(Statement.Declare declare) {
        Symbol variable = declare.variable();
        Expression value = declare.value();
        int token = declare.token();
        if (!variable.isLocal()) {
            // An input that no code reads may have nothing that feeds it.
            if (variable.isReachable() || value != null) {
                add(
                        Site.Form.AT_END,
                        variable.name(),
                        variable.type(),
                        token,
                        token,
                        value == null ? token : value.last());
            }
        } else if (value != null && variable.constantValue() == null) {
            inside(value);
            add(Site.Form.RESULT, variable.name(), variable.type(), token, value.first(), value.last());
        } else if (value != null) {
            int end = value.last();
            while (!source.token(end).is(";")) {
                end++;
            }
            add(Site.Form.AFTER_DECLARATION, variable.name(), variable.type(), token, token, end);
        }
    }

    /** An expression that stands alone. */
    private void statement(Expression code) {
        boolean ends = source.token(code.last() + 1).is(";") && !isInLoopHead(code);
        if (code.form() == Expression.Form.SEQUENCE) {
            code.operands().forEach(this::unused);
        } else if (isWrite(code) && ends) {
            code.operands().forEach(this::inside);
            written(code.operand(0), code, Site.Form.AFTER_STATEMENT);
        } else if (code.form() == Expression.Form.CALL && ends) {
            inside(code);
            List<Symbol> parameters = Objects.requireNonNull(
                            shader.tree().callees().get(code.first()))
                    .parameters();
            for (int i = 0; i < parameters.size(); i++) {
                if (parameters.get(i).storage().endsWith("out")) {
                    written(code.operand(i), code, Site.Form.AFTER_STATEMENT);
                }
            }
        } else {
            unused(code);
        }
    }

    /** Part of a loop's head, or of a row with commas. Only a bool could be the loop's condition. */
    private void unused(Expression code) {
        if (isWrite(code) && numeric(code.type()) != null && code.type().basic() != GlslType.BOOL) {
            code.operands().forEach(this::inside);
            written(code.operand(0), code, Site.Form.AFTER_EXPRESSION);
        } else {
            inside(code);
        }
    }

    /** The first two parts of a {@code for} end in a semicolon too, but a parenthesis closes before any opens. */
    private boolean isInLoopHead(Expression code) {
        int depth = 0;
        for (int token = code.last() + 1, semicolons = 0; semicolons < 3 && depth >= 0; token++) {
            Token next = source.token(token);
            if (next.is("{") || next.is("}")) {
                return false;
            }
            depth += next.is("(") ? 1 : next.is(")") ? -1 : 0;
            semicolons += next.is(";") ? 1 : 0;
        }
        return depth < 0;
    }

    /** An expression whose result may be used, so that nothing can follow it. */
    private void inside(Expression code) {
        ShaderTree.Definition callee =
                code.form() == Expression.Form.CALL ? shader.tree().callees().get(code.first()) : null;
        if (callee != null && seenFunctions.add(callee.token())) {
            functions.add(callee);
        }
        code.operands().forEach(this::inside);
        // What x++ gives is the value from before.
        if (isWrite(code) && code.form() != Expression.Form.POSTFIX) {
            add(Site.Form.RESULT, text(code.operand(0)), code.type(), code.first(), code.first(), code.last());
        }
    }

    private boolean isWrite(Expression code) {
        Token operator = source.token(code.first());
        return code.form() == Expression.Form.ASSIGNMENT
                || code.form() == Expression.Form.POSTFIX
                || (code.form() == Expression.Form.PREFIX && (operator.is("++") || operator.is("--")));
    }

    /** After {@code color.rgb *= 2.0}, all of {@code color} is shown. */
    private void written(Expression target, Expression code, Site.Form form) {
        Expression whole = target;
        while (!whole.operands().isEmpty() && numeric(whole.operand(0).type()) != null) {
            whole = whole.operand(0);
        }
        if (whole.purity() != Expression.Purity.WRITES) {
            int last = form == Site.Form.AFTER_STATEMENT ? code.last() + 1 : code.last();
            add(form, text(whole), whole.type(), code.first(), code.first(), last);
        } else if (code.form() == Expression.Form.ASSIGNMENT) {
            // To read values[next++] again would count again.
            add(Site.Form.RESULT, text(target), code.type(), code.first(), code.first(), code.last());
        }
    }

    private void add(Site.Form form, String name, Type type, int start, int first, int last) {
        GlslType numeric = numeric(type);
        if (numeric != null) {
            found.add(new Site(
                    form,
                    name,
                    numeric,
                    first,
                    last,
                    source.line(start),
                    source.line(last).number()));
        }
    }

    private String text(Expression code) {
        StringBuilder text = new StringBuilder();
        for (int token = code.first(); token <= code.last(); token++) {
            Token next = source.token(token);
            text.append(next.spaced() && token > code.first() ? " " : "").append(next.text());
        }
        return text.toString();
    }

    private static @Nullable GlslType numeric(Type type) {
        GlslType basic = type.basic();
        return basic == null || basic.isSampler() || type.isArray() ? null : basic;
    }
}
