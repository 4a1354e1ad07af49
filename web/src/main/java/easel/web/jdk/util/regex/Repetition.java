package easel.web.jdk.util.regex;

import easel.web.jdk.util.regex.Search.Step;
import java.util.function.IntPredicate;

/** The step of a quantifier, such as {@code *}, {@code +?} or <code>{2,5}</code>. */
final class Repetition implements Step {
    private final int least;
    private final int most;
    private final boolean greedy;
    private final Step body;
    private final Step next;

    /** The turns so far, and where the last began. */
    private int count;

    private int turnBegin;

    private Repetition(Piece piece, int least, int most, boolean greedy, Step next) {
        this.least = least;
        this.most = most;
        this.greedy = greedy;
        this.next = next;
        // A turn that matched nothing is the last.
        body = piece.before((search, at) -> at > turnBegin ? goOn(search, at, count) : next.matches(search, at));
    }

    static Piece of(Piece piece, int least, int most, boolean greedy) {
        IntPredicate character = piece.character;
        return new Piece(
                most == 0 ? 0 : piece.longest * most,
                next -> character == null
                        ? new Repetition(piece, least, most, greedy, next)
                        : greedy ? mostFirst(character, least, most, next) : fewestFirst(character, least, most, next));
    }

    @Override
    public boolean matches(Search search, int at) {
        return goOn(search, at, 0);
    }

    private boolean goOn(Search search, int at, int turns) {
        if (turns < least) {
            return turn(search, at, turns);
        }
        return greedy
                ? (turns < most && turn(search, at, turns)) || next.matches(search, at)
                : next.matches(search, at) || (turns < most && turn(search, at, turns));
    }

    private boolean turn(Search search, int at, int turns) {
        int outerCount = count;
        int outerBegin = turnBegin;
        count = turns + 1;
        turnBegin = at;
        boolean matched = body.matches(search, at);
        count = outerCount;
        turnBegin = outerBegin;
        return matched;
    }

    private static Step mostFirst(IntPredicate character, int least, int most, Step next) {
        return (search, begin) -> {
            int at = begin;
            int turns = 0;
            for (int found = search.at(at);
                    turns < most && found >= 0 && character.test(found);
                    found = search.at(at)) {
                at += Character.charCount(found);
                turns++;
            }
            for (; turns >= least; turns--) {
                if (next.matches(search, at)) {
                    return true;
                }
                at -= at - 2 >= begin ? Character.charCount(search.at(at - 2)) : 1;
            }
            return false;
        };
    }

    private static Step fewestFirst(IntPredicate character, int least, int most, Step next) {
        return (search, begin) -> {
            int at = begin;
            for (int turns = 0; turns < least || !next.matches(search, at); turns++) {
                int found = search.at(at);
                if (turns == most || found < 0 || !character.test(found)) {
                    return false;
                }
                at += Character.charCount(found);
            }
            return true;
        };
    }
}
