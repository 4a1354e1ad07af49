/** The files that were built with a scene, read alike on every platform. */
@NullMarked
package easel.assets;

import org.jspecify.annotations.NullMarked;
