/** Runs scenes on the JVM: in a window, or with no display at all. */
@NullMarked
package easel.desktop;

import org.jspecify.annotations.NullMarked;
