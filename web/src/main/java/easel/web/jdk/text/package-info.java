/** Corrections to {@code java.text}. */
@NullMarked
package easel.web.jdk.text;

import org.jspecify.annotations.NullMarked;
