/** Corrections to {@code java.util.random}; see {@link easel.web.jdk}. */
@NullMarked
package easel.web.jdk.util.random;

import org.jspecify.annotations.NullMarked;
