/** What a scene is written with: one short class for each kind of GL object. */
@NullMarked
package easel;

import org.jspecify.annotations.NullMarked;
