/** The {@code Gl} interface on WebGL2. It adapts calls and never validates them. */
@NullMarked
package easel.web.gl;

import org.jspecify.annotations.NullMarked;
