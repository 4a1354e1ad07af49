/** The checked Gl: it applies the rules, keeps the mirror, and drops calls that change nothing. */
@NullMarked
package easel.gl.checked;

import org.jspecify.annotations.NullMarked;
