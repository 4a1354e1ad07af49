/** The preprocessor as browsers run it, with {@code #include} added. */
@NullMarked
package easel.shaders.preprocessor;

import org.jspecify.annotations.NullMarked;
