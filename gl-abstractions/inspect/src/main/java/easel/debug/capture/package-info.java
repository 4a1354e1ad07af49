/** Turns a recorded frame into the data of a capture page. Start at {@link easel.debug.capture.Capture}. */
@NullMarked
package easel.debug.capture;

import org.jspecify.annotations.NullMarked;
