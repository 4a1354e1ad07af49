package easel.build.exercise;

import java.util.List;

/**
 * How far an answer has got.
 *
 * @param steps how many the exercise has
 * @param done how many of them, from the first, are known to be right
 * @param target the step whose target is shown. It is the next, unless the mistake may be in any from the next to this one
 * @param tried whether the student has written something for those steps
 * @param tidy whether all of the student's code belongs to one step or another
 * @param view the view that shows the difference best, as the end of a sentence
 * @param difference what differs there, as the start of that sentence
 * @param withoutLaterSteps whether that view is of the answer with its later steps undone
 * @param givenLinesChanged where code that no TODO asks about has been changed
 */
public record Verdict(
        int steps,
        int done,
        int target,
        boolean tried,
        boolean tidy,
        String view,
        String difference,
        boolean withoutLaterSteps,
        List<String> givenLinesChanged) {
    /** Whether all steps are right. */
    public boolean isSolved() {
        return done == steps;
    }
}
