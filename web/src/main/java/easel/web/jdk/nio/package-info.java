/** Corrections to {@code java.nio}. */
@NullMarked
package easel.web.jdk.nio;

import org.jspecify.annotations.NullMarked;
