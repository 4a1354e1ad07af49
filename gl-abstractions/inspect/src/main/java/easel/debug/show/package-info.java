/**
 * Makes a picture of a shader's variable, for {@code // @Show} and for the thumbnails of a pixel's page. A recorded
 * frame's draws are made again, with copies of their programs that write the variable in place of a color.
 */
@NullMarked
package easel.debug.show;

import org.jspecify.annotations.NullMarked;
