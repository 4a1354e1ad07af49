/** Reads a stage's names and declarations, and applies the rules in which WebGL2 and glslang differ. */
@NullMarked
package easel.shaders.language;

import org.jspecify.annotations.NullMarked;
