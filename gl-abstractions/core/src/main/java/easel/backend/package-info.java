/** What a platform supplies so that a scene can run on it. */
@NullMarked
package easel.backend;

import org.jspecify.annotations.NullMarked;
