/**
 * Records one frame beneath the checks, and replays it. Everything here is portable, and a published page reaches none
 * of it unless it was built with the debugging tools. Start at {@link easel.debug.Recorder}.
 */
@NullMarked
package easel.debug;

import org.jspecify.annotations.NullMarked;
