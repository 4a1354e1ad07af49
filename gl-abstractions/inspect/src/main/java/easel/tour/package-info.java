/**
 * Compares a scene with a solution on one driver: the views that both are taken through, and the rule for their pictures.
 * It is portable, so an exercise is judged alike on the desktop and in a page.
 */
@NullMarked
package easel.tour;

import org.jspecify.annotations.NullMarked;
