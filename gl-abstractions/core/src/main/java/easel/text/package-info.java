/** Labels, insets and rectangles: what a scene draws over its picture to explain it. */
@NullMarked
package easel.text;

import org.jspecify.annotations.NullMarked;
