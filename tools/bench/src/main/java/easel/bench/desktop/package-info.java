/** Races on the desktop: Easel, bare LWJGL and libGDX. */
@NullMarked
package easel.bench.desktop;

import org.jspecify.annotations.NullMarked;
