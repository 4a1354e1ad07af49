/** Runs pages and programs in a headless Chromium. */
@NullMarked
package easel.build.browser;

import org.jspecify.annotations.NullMarked;
