package easel.web.jdk.util.regex;

import java.util.function.IntPredicate;

/** The pieces that match a place, and not a character. */
final class Anchors {
    private Anchors() {}

    static IntPredicate lineBreak(boolean unix) {
        return c -> c == '\n' || (!unix && (c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029));
    }

    static Piece start() {
        return Piece.anchor((search, at) -> at == search.from);
    }

    static Piece lineStart(boolean unix) {
        IntPredicate lineBreak = lineBreak(unix);
        return Piece.anchor((search, at) -> at < search.to
                && (at == search.from || (lineBreak.test(search.at(at - 1)) && !splitsBreak(search, at, unix))));
    }

    /** Unless any line counts, the break must be the last thing in the text. */
    static Piece lineEnd(boolean anyLine, boolean unix) {
        IntPredicate lineBreak = lineBreak(unix);
        return Piece.anchor((search, at) -> {
            int after = at + (splitsBreak(search, at + 1, unix) ? 2 : 1);
            return at == search.to
                    || (lineBreak.test(search.at(at))
                            && !splitsBreak(search, at, unix)
                            && (anyLine || after == search.to));
        });
    }

    static Piece wordBoundary(boolean wanted) {
        IntPredicate word = CharacterSets.WORD;
        return Piece.anchor((search, at) -> (word.test(search.at(at - 1)) != word.test(search.at(at))) == wanted);
    }

    private static boolean splitsBreak(Search search, int at, boolean unix) {
        return !unix && search.at(at - 1) == '\r' && search.at(at) == '\n';
    }
}
