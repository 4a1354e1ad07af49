/** Takes chance and the computer's clock out of a scene, so that a replay of its input gives the run that was recorded. */
@NullMarked
package easel.build.repeat;

import org.jspecify.annotations.NullMarked;
