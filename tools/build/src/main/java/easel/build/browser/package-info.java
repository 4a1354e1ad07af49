/** Runs pages and programs in the computer's own browser, with no window. */
@NullMarked
package easel.build.browser;

import org.jspecify.annotations.NullMarked;
