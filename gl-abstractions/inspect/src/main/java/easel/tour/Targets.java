package easel.tour;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an exercise looks like after each of its steps, and the rule for an answer. An answer has reached a step if:
 *
 * <ol>
 *   <li>in every view, it differs from that step's target by no {@linkplain DifferenceMap#isMoreThanRounding more than
 *       rounding};
 *   <li>for that step and each earlier one, it has most of the pixels right that the step changes, however few they are;
 *   <li>where one of those steps changes no pixel, as culling does, it draws as much as the target.
 * </ol>
 */
public final class Targets {
    /** What {@link #reachedBy} gives for an answer that is like no target, and not like the starter. */
    public static final int NONE = -1;

    /** Rounding may spoil one in this many of the pixels that a step changes. */
    private static final int CHANGED_TO_A_MISS = 4;

    /** A difference in more than one in this many pixels is plain to see. */
    private static final int PIXELS_TO_A_PLAIN_MISS = 100;

    private final List<List<Sight>> stages;
    /** For each step and view: the pixels that the step changes. */
    private final List<List<BitSet>> changes = new ArrayList<>();

    /** One view of an answer beside its target. */
    public record Pair(Sight yours, Sight target, DifferenceMap difference) {
        /** Whether the two draw different amounts. */
        public boolean drawsDiffer() {
            return yours.draws() != target.draws() || yours.triangles() != target.triangles();
        }
    }

    /** Takes the tour of the starter, and then one for each step, with the steps up to it solved. The last is the solution's. */
    public Targets(List<List<Sight>> stages) {
        this.stages = stages;
        for (int step = 1; step <= steps(); step++) {
            List<BitSet> changed = new ArrayList<>();
            for (Sight sight : stages.get(steps())) {
                Pair pair = pairIn(sight.view(), stages.get(step - 1), step);
                changed.add(pair == null ? new BitSet() : pair.difference.off);
            }
            changes.add(changed);
        }
    }

    /** How many steps there are. */
    public int steps() {
        return stages.size() - 1;
    }

    /** The last step whose target an answer is like: {@link #steps} if it is solved, 0 for the starter, or {@link #NONE}. */
    public int reachedBy(List<Sight> yours) {
        int step = steps();
        while (step > NONE && !isLike(yours, step)) {
            step--;
        }
        return step;
    }

    /** Whether one view is so unlike the starter and every target that the other views would add nothing. */
    public boolean isPlainlyWrong(Sight yours) {
        int plain = yours.picture().width() * yours.picture().height() / PIXELS_TO_A_PLAIN_MISS;
        for (int step = steps(); step >= 0; step--) {
            Pair pair = pairIn(yours.view(), List.of(yours), step);
            if (pair == null || pair.difference.pixelsOff() <= plain) {
                return false;
            }
        }
        return true;
    }

    /** The view that best shows how an answer differs from a step's target. An early view is preferred, being plainer. */
    public Pair tellingView(List<Sight> yours, int step) {
        Pair telling = null;
        for (Sight sight : yours) {
            Pair pair = pairIn(sight.view(), yours, step);
            if (pair != null && (telling == null || weight(pair) > 2 * weight(telling))) {
                telling = pair;
            }
        }
        if (telling == null) {
            throw new IllegalArgumentException("The answer has none of the target's views.");
        }
        return telling;
    }

    private static int weight(Pair pair) {
        return pair.difference.pixelsOff() + (pair.drawsDiffer() ? 1 : 0);
    }

    private boolean isLike(List<Sight> yours, int step) {
        List<@Nullable Pair> pairs = new ArrayList<>();
        for (Sight sight : stages.get(steps())) {
            Pair pair = pairIn(sight.view(), yours, step);
            if (pair != null && pair.difference.isMoreThanRounding()) {
                return false;
            }
            pairs.add(pair);
        }
        for (int done = 1; done <= step; done++) {
            if (!hasWorkOf(done, pairs)) {
                return false;
            }
        }
        return true;
    }

    private boolean hasWorkOf(int step, List<@Nullable Pair> pairs) {
        int changed = 0;
        int missed = 0;
        for (int view = 0; view < pairs.size(); view++) {
            Pair pair = pairs.get(view);
            BitSet pixels = changes.get(step - 1).get(view);
            changed += pixels.cardinality();
            for (int pixel = pixels.nextSetBit(0); pixel >= 0; pixel = pixels.nextSetBit(pixel + 1)) {
                missed += pair == null || pair.difference.off.get(pixel) ? 1 : 0;
            }
        }
        return changed > 0 ? missed * CHANGED_TO_A_MISS <= changed : drawsAsMuch(step, pairs);
    }

    /** Only what the step itself changes is counted, since a right answer may group its triangles in other draws. */
    private boolean drawsAsMuch(int step, List<@Nullable Pair> pairs) {
        boolean byTriangles = false;
        boolean byDraws = false;
        for (Sight before : stages.get(step - 1)) {
            Sight after = find(before.view(), stages.get(step));
            byTriangles |= after != null && after.triangles() != before.triangles();
            byDraws |= after != null && after.draws() != before.draws();
        }
        for (Pair pair : pairs) {
            if (pair != null
                    && (byTriangles
                            ? pair.yours.triangles() != pair.target.triangles()
                            : byDraws && pair.yours.draws() != pair.target.draws())) {
                return false;
            }
        }
        return true;
    }

    private @Nullable Pair pairIn(View view, List<Sight> answer, int step) {
        Sight yours = find(view, answer);
        Sight target = find(view, stages.get(step));
        return yours == null || target == null
                ? null
                : new Pair(yours, target, DifferenceMap.onOneDriver(yours.picture(), target.picture()));
    }

    private static @Nullable Sight find(View view, List<Sight> sights) {
        for (Sight sight : sights) {
            if (sight.view().title().equals(view.title())) {
                return sight;
            }
        }
        return null;
    }
}
