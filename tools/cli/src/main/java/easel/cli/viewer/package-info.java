/** The scene that {@code easel view} shows. It is built from this folder like any other, for either backend. */
@NullMarked
package easel.cli.viewer;

import org.jspecify.annotations.NullMarked;
