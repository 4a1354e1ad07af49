/** Generates a typed Java class for each pair of shaders. */
@NullMarked
package easel.shaders.bindings;

import org.jspecify.annotations.NullMarked;
