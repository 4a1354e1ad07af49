/** Races in Chromium: Easel, bare WebGL2 and PicoGL.js. */
@NullMarked
package easel.bench.browser;

import org.jspecify.annotations.NullMarked;
