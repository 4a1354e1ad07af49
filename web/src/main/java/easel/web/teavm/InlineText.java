package easel.web.teavm;

import easel.web.Concatenation;
import org.teavm.ast.ConstantExpr;
import org.teavm.backend.javascript.spi.Injector;
import org.teavm.backend.javascript.spi.InjectorContext;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.MethodReference;

/**
 * Writes a string literal where it is used. TeaVM would keep it in a table, and a thousand different indices into that
 * do not compress. The string is made anew each time, so this is for text that is used once or seldom.
 */
final class InlineText extends AbstractDependencyListener implements Injector {
    static final MethodReference METHOD =
            new MethodReference(Concatenation.class, "inline", String.class, String.class);

    @Override
    public void methodReached(DependencyAgent agent, MethodDependency method) {
        if (method.getReference().equals(METHOD)) {
            method.getVariable(1).connect(method.getResult());
        }
    }

    @Override
    public void generate(InjectorContext context, MethodReference method) {
        if (context.getArgument(0) instanceof ConstantExpr constant
                && constant.getValue() instanceof String text
                && staysOnOneLine(text)) {
            context.getWriter().appendFunction("$rt_str").append("(\"");
            context.writeEscaped(text);
            context.getWriter().append("\")");
        } else {
            context.writeExpr(context.getArgument(0), context.getPrecedence());
        }
    }

    /** A browser counts lines at these two, and TeaVM does not. The table comes after all code, so there they do no harm. */
    private static boolean staysOnOneLine(String text) {
        return text.indexOf('\u2028') < 0 && text.indexOf('\u2029') < 0;
    }
}
