/** Lays out a scene's page, with its poster, and writes it into a folder. */
@NullMarked
package easel.build.publish;

import org.jspecify.annotations.NullMarked;
