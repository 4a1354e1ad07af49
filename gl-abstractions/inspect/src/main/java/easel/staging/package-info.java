/** Runs a scene on the fixed clock with chosen tweaks, a chosen camera and recorded input, alike on both backends. */
@NullMarked
package easel.staging;

import org.jspecify.annotations.NullMarked;
