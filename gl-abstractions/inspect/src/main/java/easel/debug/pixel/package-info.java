/** The shader debugger: finds the fragments at any pixel of a recorded frame, and runs their shaders again. */
@NullMarked
package easel.debug.pixel;

import org.jspecify.annotations.NullMarked;
