/**
 * Says why a frame is blank, or how a pixel got its color. Start at {@link easel.debug.explain.Explainer}. Published
 * pages never reach this package.
 */
@NullMarked
package easel.debug.explain;

import org.jspecify.annotations.NullMarked;
