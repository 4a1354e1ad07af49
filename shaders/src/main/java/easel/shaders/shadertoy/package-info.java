/** Fragment shaders that are written for Shadertoy: what stands before their code, and the images of their channels. */
@NullMarked
package easel.shaders.shadertoy;

import org.jspecify.annotations.NullMarked;
