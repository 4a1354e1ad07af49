package easel;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a field a control in the inspector. It may be private, and a {@code float}, {@code int}, {@code boolean},
 * {@code String}, enum, {@code Vector2f}, {@code Vector3f} or {@code Vector4f}. A vector is changed in place, so it may
 * be final.
 *
 * <p>On a {@code void} method with no parameters, it makes a button. A press calls the method before the next frame.
 *
 * <p>It works in the scene, and in the objects that the scene's fields, arrays and lists lead to. Saved values arrive
 * after the constructor, so read a tweak in every frame.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface Tweak {
    /** The least value of a number, or of each part of a vector. With both ends given, the control is a slider. */
    float min() default Float.NEGATIVE_INFINITY;

    /** The greatest value of a number, or of each part of a vector. */
    float max() default Float.POSITIVE_INFINITY;

    /** Whether a {@code Vector3f} or {@code Vector4f} is a color, in linear light. */
    boolean color() default false;
}
