package easel.shaders.language;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement. Braces leave no trace, since every name is already resolved. Each {@code token} is an index. */
public sealed interface Statement {
    /** One variable of a declaration; the token is its name. */
    record Declare(int token, Symbol variable, @Nullable Expression value) implements Statement {}

    /** An expression that stands alone. */
    record Evaluate(Expression expression) implements Statement {}

    /** An {@code if}, with no statements for a missing {@code else}. */
    record If(int token, Expression condition, List<Statement> ifTrue, List<Statement> ifFalse) implements Statement {}

    /**
     * A loop. What a {@code for} does first is a statement of its own, before this one.
     *
     * @param testsFirst false for a {@code do}
     * @param test an {@link Evaluate} or a {@link Declare} that gives the condition
     */
    record Loop(
            int token,
            boolean testsFirst,
            @Nullable Statement test,
            List<Statement> body,
            @Nullable Expression step) implements Statement {}

    /** A {@code switch}, whose body holds its labels. */
    record Switch(int token, Expression selector, List<Statement> body) implements Statement {}

    /** A {@code case}, or with no value, {@code default}. */
    record Label(@Nullable Expression value) implements Statement {}

    /** A {@code break}, {@code continue}, {@code discard} or {@code return}, as its token says. */
    record Jump(int token, @Nullable Expression value) implements Statement {}
}
