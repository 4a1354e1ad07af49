/** Corrections to {@code java.util.regex}. */
@NullMarked
package easel.web.jdk.util.regex;

import org.jspecify.annotations.NullMarked;
