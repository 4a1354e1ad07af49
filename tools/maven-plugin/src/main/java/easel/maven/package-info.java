/** The Maven plugin. */
@NullMarked
package easel.maven;

import org.jspecify.annotations.NullMarked;
