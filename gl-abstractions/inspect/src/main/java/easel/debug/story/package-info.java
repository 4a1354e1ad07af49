/** Follows one pixel of the screen back through a frame's passes, and writes that out as text or JSON. */
@NullMarked
package easel.debug.story;

import org.jspecify.annotations.NullMarked;
