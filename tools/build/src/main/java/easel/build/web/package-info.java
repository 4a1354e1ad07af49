/** Compiles scenes for the browser, writes and serves their pages, and runs them in Chromium. */
@NullMarked
package easel.build.web;

import org.jspecify.annotations.NullMarked;
