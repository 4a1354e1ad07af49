package easel.gl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that may run thousands of times a frame. A published script gets it as one function, with all that it
 * calls copied in, except what is {@link Seldom} or flattened by itself.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Flattened {
    /** Whether it is also copied into each loop that calls it, directly or through helpers, and into flattened callers. */
    boolean intoLoops() default false;
}
