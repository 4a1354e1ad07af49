/** {@link easel.gl.Gl} on LWJGL. It makes ES and core contexts behave as WebGL2 does, and validates nothing. */
@NullMarked
package easel.desktop.gl;

import org.jspecify.annotations.NullMarked;
