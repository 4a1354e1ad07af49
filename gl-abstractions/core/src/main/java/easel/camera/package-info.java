/** Cameras that turn input into view and projection matrices. */
@NullMarked
package easel.camera;

import org.jspecify.annotations.NullMarked;
