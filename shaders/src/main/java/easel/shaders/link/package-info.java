/** The rules for two stages as a pair, the limits of devices, and std140. */
@NullMarked
package easel.shaders.link;

import org.jspecify.annotations.NullMarked;
