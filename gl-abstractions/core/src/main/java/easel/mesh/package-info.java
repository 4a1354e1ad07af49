/** Triangle meshes, and the usual shapes. */
@NullMarked
package easel.mesh;

import org.jspecify.annotations.NullMarked;
