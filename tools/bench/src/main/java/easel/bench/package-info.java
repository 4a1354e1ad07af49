/** The benchmarks. Each times Easel and a peer in one run, and gives their ratio. */
@NullMarked
package easel.bench;

import org.jspecify.annotations.NullMarked;
