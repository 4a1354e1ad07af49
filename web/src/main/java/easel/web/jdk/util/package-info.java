/** Corrections to {@code java.util}. */
@NullMarked
package easel.web.jdk.util;

import org.jspecify.annotations.NullMarked;
