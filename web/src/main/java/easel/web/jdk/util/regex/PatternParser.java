package easel.web.jdk.util.regex;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the structure of a pattern: choices, groups, quantifiers and anchors. */
final class PatternParser {
    /** Each letter stands at the bit of its flag. */
    private static final String FLAG_LETTERS = "dixm su";

    /** Each group's name, which is empty if it has none. The first group is the whole match. */
    final List<String> groups = new ArrayList<>();

    private final PatternText text;
    private final CharacterSets sets;

    PatternParser(String pattern, int flags) {
        text = new PatternText(pattern, flags);
        sets = new CharacterSets(text);
        groups.add("");
    }

    Piece parse() {
        Piece whole = choices();
        if (text.peek() >= 0) {
            throw text.error("Unmatched closing ')'");
        }
        return whole;
    }

    private Piece choices() {
        List<Piece> choices = new ArrayList<>();
        do {
            Piece sequence = Piece.EMPTY;
            while (text.peek() >= 0 && !text.isAt("|") && !text.isAt(")")) {
                sequence = sequence.then(quantified(atom()));
            }
            choices.add(sequence);
        } while (text.skip("|"));
        return Piece.anyOf(choices);
    }

    private Piece quantified(Piece piece) {
        int least;
        int most = Integer.MAX_VALUE;
        if (text.skip("?")) {
            least = 0;
            most = 1;
        } else if (text.skip("*")) {
            least = 0;
        } else if (text.skip("+")) {
            least = 1;
        } else if (text.skip("{")) {
            least = text.takeNumber(-1, 10, 10, most);
            int written = text.skip(",") ? text.takeNumber(-1, 10, 10, most) : least;
            most = written < 0 ? most : written;
            if (least < 0 || most < least || !text.skip("}")) {
                throw text.error("Illegal repetition");
            }
        } else {
            return piece;
        }
        return text.skip("+")
                ? Repetition.of(piece, least, most, true).atomic()
                : Repetition.of(piece, least, most, !text.skip("?"));
    }

    private Piece atom() {
        boolean unix = text.has(Pattern.UNIX_LINES);
        if ("*+?{".indexOf(text.peek()) >= 0) {
            throw text.error("Dangling meta character '" + (char) text.peek() + "'");
        } else if (text.skip("(")) {
            return group();
        } else if (text.skip(".")) {
            return new Piece(
                    text.has(Pattern.DOTALL)
                            ? c -> true
                            : Anchors.lineBreak(unix).negate());
        } else if (text.skip("^")) {
            return text.has(Pattern.MULTILINE) ? Anchors.lineStart(unix) : Anchors.start();
        } else if (text.skip("$")) {
            return Anchors.lineEnd(text.has(Pattern.MULTILINE), unix);
        }
        return text.isAt("\\") ? escape(unix) : new Piece(sets.read());
    }

    private Piece escape(boolean unix) {
        boolean ignoreCase = text.has(Pattern.CASE_INSENSITIVE);
        for (int digit = 1; digit <= 9; digit++) {
            if (text.skip("\\" + digit)) {
                return Piece.sameAsGroup(text.takeNumber(digit, 10, 9, groups.size() - 1), ignoreCase);
            }
        }
        if (text.skip("\\k<")) {
            int group = groups.indexOf(text.takeUntil('>'));
            if (group <= 0) {
                throw text.error("No group has that name");
            }
            return Piece.sameAsGroup(group, ignoreCase);
        } else if (text.skip("\\b")) {
            return Anchors.wordBoundary(true);
        } else if (text.skip("\\B")) {
            return Anchors.wordBoundary(false);
        } else if (text.skip("\\A")) {
            return Anchors.start();
        } else if (text.skip("\\Z")) {
            return Anchors.lineEnd(false, unix);
        } else if (text.skip("\\z")) {
            return Piece.anchor((search, at) -> at == search.to);
        } else if (text.skip("\\G")) {
            return Piece.anchor((search, at) -> at == search.previousEnd);
        } else if (text.skip("\\R")) {
            return new PatternParser("\r\n|\\v", 0).parse();
        }
        return new Piece(sets.read());
    }

    private Piece group() {
        int outerFlags = text.flags;
        if (text.skip("?=")) {
            return groupBody(outerFlags).ahead(true);
        } else if (text.skip("?!")) {
            return groupBody(outerFlags).ahead(false);
        } else if (text.skip("?<=")) {
            return groupBody(outerFlags).behind(true);
        } else if (text.skip("?<!")) {
            return groupBody(outerFlags).behind(false);
        } else if (text.skip("?>")) {
            return groupBody(outerFlags).atomic();
        } else if (!text.isAt("?<") && text.skip("?")) {
            readFlags();
            // With no body, the flags hold to the end of the enclosing group.
            return text.take() == ')' ? Piece.EMPTY : groupBody(outerFlags);
        }
        String name = text.skip("?<") ? text.takeUntil('>') : "";
        if (!name.isEmpty() && groups.indexOf(name) >= 0) {
            throw text.error("Named capturing group <" + name + "> is already defined");
        }
        int number = groups.size();
        groups.add(name);
        return groupBody(outerFlags).capturedAs(number);
    }

    private void readFlags() {
        boolean on = true;
        while (!text.isAt(":") && !text.isAt(")")) {
            on &= !text.skip("-");
            int bit = FLAG_LETTERS.indexOf(text.take());
            if (bit < 0) {
                throw text.error("Unknown inline modifier");
            }
            text.flags = on ? text.flags | 1 << bit : text.flags & ~(1 << bit);
        }
    }

    private Piece groupBody(int outerFlags) {
        Piece body = choices();
        if (!text.skip(")")) {
            throw text.error("Unclosed group");
        }
        text.flags = outerFlags;
        return body;
    }
}
