/** What the two launcher scripts start. */
@NullMarked
package easel.launcher;

import org.jspecify.annotations.NullMarked;
