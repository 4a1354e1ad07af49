/** The waits that users feel, each beside the same wait in the last release. */
@NullMarked
package easel.bench.waits;

import org.jspecify.annotations.NullMarked;
