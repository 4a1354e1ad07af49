/** Validates shader files and strings as a browser would, and builds a scene's shaders. */
@NullMarked
package easel.shaders;

import org.jspecify.annotations.NullMarked;
