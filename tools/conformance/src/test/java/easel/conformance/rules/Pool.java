package easel.conformance.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The few newest objects of one kind. Some may have been closed since. */
final class Pool<T> {
    private final List<T> members = new ArrayList<>();
    private final Picks picks;
    private final int size;
    private final Consumer<T> discard;

    Pool(Picks picks, int size, Consumer<T> discard) {
        this.picks = picks;
        this.size = size;
        this.discard = discard;
    }

    T add(T member) {
        members.add(member);
        if (members.size() > size) {
            discard.accept(members.remove(0));
        }
        return member;
    }

    /** Often the newest, since that is the one in use. */
    T pick() {
        return members.get(picks.flip() ? members.size() - 1 : picks.below(members.size()));
    }
}
