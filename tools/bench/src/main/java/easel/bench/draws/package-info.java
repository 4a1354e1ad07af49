/** Many small draws through Easel, beside the same draws written by hand. */
@NullMarked
package easel.bench.draws;

import org.jspecify.annotations.NullMarked;
