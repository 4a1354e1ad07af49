/** What compiled code calls in a page, at the steps where JavaScript would not do as the Java language says. */
@NullMarked
package easel.web.language;

import org.jspecify.annotations.NullMarked;
