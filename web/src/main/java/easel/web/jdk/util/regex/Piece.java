package easel.web.jdk.util.regex;

import easel.web.jdk.util.regex.Search.Step;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A part of a pattern. Given the step that follows it, it makes a step that matches both, by backtracking. */
final class Piece {
    static final Piece EMPTY = new Piece(0, next -> next);

    /** The most chars that it can match, which limits how far a lookbehind goes back. It may be infinite. */
    final double longest;

    /** Set if the piece is a single character, which can be repeated without recursion. */
    final @Nullable IntPredicate character;

    private final UnaryOperator<Step> link;

    Piece(double longest, UnaryOperator<Step> link) {
        this.longest = longest;
        this.link = link;
        character = null;
    }

    Piece(IntPredicate character) {
        longest = 2;
        link = next -> (search, at) -> {
            int found = search.at(at);
            return found >= 0 && character.test(found) && next.matches(search, at + Character.charCount(found));
        };
        this.character = character;
    }

    /** Matches no characters, where the condition holds. */
    static Piece anchor(Step condition) {
        return new Piece(0, next -> (search, at) -> condition.matches(search, at) && next.matches(search, at));
    }

    static Piece anyOf(List<Piece> choices) {
        double longest = 0;
        for (Piece choice : choices) {
            longest = Math.max(longest, choice.longest);
        }
        return choices.size() == 1
                ? choices.get(0)
                : new Piece(longest, next -> {
                    Step[] steps = new Step[choices.size()];
                    for (int i = 0; i < steps.length; i++) {
                        steps[i] = choices.get(i).before(next);
                    }
                    return (search, at) -> {
                        for (Step step : steps) {
                            if (step.matches(search, at)) {
                                return true;
                            }
                        }
                        return false;
                    };
                });
    }

    static Piece sameAsGroup(int group, boolean ignoreCase) {
        return new Piece(Double.POSITIVE_INFINITY, next -> (search, at) -> {
            int begin = 2 * group < search.groups.length ? search.groups[2 * group] : -1;
            int length = begin < 0 ? 0 : search.groups[2 * group + 1] - begin;
            return begin >= 0
                    && at + length <= search.to
                    && search.text.regionMatches(ignoreCase, at, search.text, begin, length)
                    && next.matches(search, at + length);
        });
    }

    Step before(Step next) {
        return link.apply(next);
    }

    Piece then(Piece other) {
        return this == EMPTY ? other : new Piece(longest + other.longest, next -> before(other.before(next)));
    }

    Piece capturedAs(int group) {
        return new Piece(longest, next -> {
            int[] entered = new int[1];
            Step body = before((search, at) -> {
                int oldBegin = search.groups[2 * group];
                int oldEnd = search.groups[2 * group + 1];
                search.groups[2 * group] = entered[0];
                search.groups[2 * group + 1] = at;
                if (next.matches(search, at)) {
                    return true;
                }
                search.groups[2 * group] = oldBegin;
                search.groups[2 * group + 1] = oldEnd;
                return false;
            });
            return noting(entered, body);
        });
    }

    /** Keeps its first match, whatever follows. */
    Piece atomic() {
        return new Piece(longest, next -> {
            int[] end = new int[1];
            Step body = before((search, at) -> {
                end[0] = at;
                return true;
            });
            return (search, at) -> body.matches(search, at) && next.matches(search, end[0]);
        });
    }

    Piece ahead(boolean wanted) {
        Step body = before((search, at) -> true);
        return anchor((search, at) -> body.matches(search, at) == wanted);
    }

    Piece behind(boolean wanted) {
        int[] end = new int[1];
        Step body = before((search, at) -> at == end[0]);
        return anchor(noting(end, (search, at) -> {
            for (int begin = at; begin >= Math.max(search.from, at - longest); begin--) {
                if (body.matches(search, begin)) {
                    return wanted;
                }
            }
            return !wanted;
        }));
    }

    /** Notes where a step began, for as long as it runs. A repetition can enter it again meanwhile. */
    private static Step noting(int[] place, Step step) {
        return (search, at) -> {
            int outer = place[0];
            place[0] = at;
            boolean matched = step.matches(search, at);
            place[0] = outer;
            return matched;
        };
    }
}
