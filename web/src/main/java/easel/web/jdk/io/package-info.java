/** Corrections to {@code java.io}. */
@NullMarked
package easel.web.jdk.io;

import org.jspecify.annotations.NullMarked;
