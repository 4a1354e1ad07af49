/** The mirror of GL's state: plain data that the checks write, and that debugging tools read. */
@NullMarked
package easel.gl.state;

import org.jspecify.annotations.NullMarked;
