/** The inspector's model: a running scene's controls, their saved values, and what it shows of each frame. */
@NullMarked
package easel.tweak;

import org.jspecify.annotations.NullMarked;
