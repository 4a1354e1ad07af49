/** What the desktop backend and the tools share: caches, fingerprints, files that are written whole, and child JVMs. */
@NullMarked
package easel.common;

import org.jspecify.annotations.NullMarked;
