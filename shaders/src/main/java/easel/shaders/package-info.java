/** Gives a browser's verdict on shader files and strings, and builds a scene's shaders. */
@NullMarked
package easel.shaders;

import org.jspecify.annotations.NullMarked;
