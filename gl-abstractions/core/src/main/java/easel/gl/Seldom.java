package easel.gl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a branch that not every draw takes, and that a published script keeps as a function of its own. It would
 * otherwise be copied into each {@link Flattened} caller, or make its one caller too long for a browser to inline.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Seldom {}
