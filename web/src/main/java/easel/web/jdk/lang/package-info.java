/** Corrections to {@code java.lang}. */
@NullMarked
package easel.web.jdk.lang;

import org.jspecify.annotations.NullMarked;
