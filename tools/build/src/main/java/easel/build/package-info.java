/** Finds scenes and builds them. */
@NullMarked
package easel.build;

import org.jspecify.annotations.NullMarked;
