/**
 * Names the usual mistakes behind a wrong picture. Start at {@link easel.debug.mistakes.Mistakes}. Every finding rests
 * on values and on where they came from, and none on what a variable or a file is called.
 */
@NullMarked
package easel.debug.mistakes;

import org.jspecify.annotations.NullMarked;
