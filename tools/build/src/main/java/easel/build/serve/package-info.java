/** Serves pages to this computer, and keeps open ones up to date with saves. */
@NullMarked
package easel.build.serve;

import org.jspecify.annotations.NullMarked;
