package easel.gl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that runs thousands of times a frame. A published script gets it as one function, with all that it
 * calls copied in, except what is {@link Seldom}. Unless it is seldom itself, a loop that calls it gets a copy too.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Flattened {}
