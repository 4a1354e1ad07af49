/** The calls that OpenGL ES 3.0 and WebGL2 share, and the rules for using them. */
@NullMarked
package easel.gl;

import org.jspecify.annotations.NullMarked;
