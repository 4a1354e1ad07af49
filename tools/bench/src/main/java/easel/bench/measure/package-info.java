/** What the benchmarks share: their rows, the race, and the programs that they start. */
@NullMarked
package easel.bench.measure;

import org.jspecify.annotations.NullMarked;
