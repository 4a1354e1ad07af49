/** The scene that shows a shader by itself, with the inputs that Shadertoy gives it. */
@NullMarked
package easel.shadertoy;

import org.jspecify.annotations.NullMarked;
