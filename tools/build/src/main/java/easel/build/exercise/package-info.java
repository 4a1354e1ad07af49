/** Exercises that know when they are solved: a copy's record, the targets of the steps, and the judging of an answer. */
@NullMarked
package easel.build.exercise;

import org.jspecify.annotations.NullMarked;
