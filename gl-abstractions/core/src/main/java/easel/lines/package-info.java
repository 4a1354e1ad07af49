/** Lines in the world, for seeing what a scene's numbers mean: axes, boxes, frustums and normals. */
@NullMarked
package easel.lines;

import org.jspecify.annotations.NullMarked;
