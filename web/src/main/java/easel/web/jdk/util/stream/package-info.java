/** Corrections to {@code java.util.stream}; see {@link easel.web.jdk}. */
@NullMarked
package easel.web.jdk.util.stream;

import org.jspecify.annotations.NullMarked;
