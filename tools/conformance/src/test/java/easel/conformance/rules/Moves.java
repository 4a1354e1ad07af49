package easel.conformance.rules;

import easel.gl.EaselException;
import easel.gl.Rule;
import java.util.ArrayList;
import java.util.List;

/** Named calls with random arguments, to choose from. */
final class Moves {
    private final List<Move> all = new ArrayList<>();

    record Move(String name, Runnable call) {}

    void add(String name, Runnable call) {
        all.add(new Move(name, call));
    }

    Move pick(Picks picks) {
        return all.get(picks.below(all.size()));
    }

    /** Makes a call, and gives the rule that refused it, or null. Anything else that it throws is a failure. */
    static Rule attempt(Runnable call) {
        try {
            call.run();
            return null;
        } catch (EaselException refusal) {
            if (refusal.rule() == Rule.DRIVER_ERROR) {
                throw refusal;
            }
            return refusal.rule();
        }
    }
}
