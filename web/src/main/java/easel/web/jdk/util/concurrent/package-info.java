/** Corrections to {@code java.util.concurrent}; see {@link easel.web.jdk}. */
@NullMarked
package easel.web.jdk.util.concurrent;

import org.jspecify.annotations.NullMarked;
