/** Shader files, places in them, and the faults found there. */
@NullMarked
package easel.shaders.source;

import org.jspecify.annotations.NullMarked;
