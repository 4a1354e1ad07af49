/** Keys, mouse, wheel and touch. */
@NullMarked
package easel.input;

import org.jspecify.annotations.NullMarked;
