/** The easel command: one class for each subcommand. */
@NullMarked
package easel.cli;

import org.jspecify.annotations.NullMarked;
