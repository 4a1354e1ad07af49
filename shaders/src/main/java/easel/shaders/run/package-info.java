/** Runs GLSL ES 3.00 one operation at a time, and keeps each value with what it was made from. It makes no GL call. */
@NullMarked
package easel.shaders.run;

import org.jspecify.annotations.NullMarked;
