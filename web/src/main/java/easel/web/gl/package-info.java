/** The {@code Gl} interface on WebGL2. It adapts calls and never judges them. */
@NullMarked
package easel.web.gl;

import org.jspecify.annotations.NullMarked;
