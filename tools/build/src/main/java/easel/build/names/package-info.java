/**
 * Works out which files a scene's Java names, by following its strings through the compiled code that can run.
 * {@link easel.build.names.FileNames} is the entry point.
 */
@NullMarked
package easel.build.names;

import org.jspecify.annotations.NullMarked;
