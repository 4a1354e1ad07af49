/** Brings saved files into a running scene, alike on both backends. No published page reaches this package. */
@NullMarked
package easel.reload;

import org.jspecify.annotations.NullMarked;
