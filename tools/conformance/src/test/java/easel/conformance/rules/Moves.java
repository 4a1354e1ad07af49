package easel.conformance.rules;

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
}
