/** Shows the scenes that a project has packed into one jar, on a computer that has only a JDK. */
@NullMarked
package easel.desktop.player;

import org.jspecify.annotations.NullMarked;
