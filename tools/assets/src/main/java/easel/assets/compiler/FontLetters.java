package easel.assets.compiler;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Chooses the characters that a compiled font keeps. A window and a page read the same file, so they show the same. */
final class FontLetters {
    /** Unicode lays alphabets out in runs of this many characters. */
    private static final int RUN = 128;

    /** From here on come the scripts with thousands of characters. */
    private static final int IDEOGRAPHS = 0x3400;

    /** A letter, a mark after it, and the one character that stands for both. */
    record Join(int base, int mark, int joined) {}

    private FontLetters() {}

    /** Western European letters and punctuation; every character of a text; and the alphabets of its letters. */
    static String keptFor(String text) {
        BitSet kept = new BitSet();
        kept.set(' ', '~' + 1);
        kept.set(0xA0, 0x100);
        kept.set(0x2010, 0x2027);
        kept.set('€');
        IntStream.concat(
                        text.codePoints(),
                        Normalizer.normalize(text, Normalizer.Form.NFC).codePoints())
                .distinct()
                .flatMap(code -> IntStream.of(code, Character.toUpperCase(code), Character.toLowerCase(code)))
                .filter(code -> code > 0xFF && Character.getType(code) != Character.SURROGATE)
                .forEach(code -> {
                    kept.set(code);
                    if (code < IDEOGRAPHS && Character.isLetter(code)) {
                        kept.set(code / RUN * RUN, code / RUN * RUN + RUN);
                    }
                });
        return new String(kept.stream().toArray(), 0, kept.cardinality());
    }

    /** Every way to build these letters from others, one mark at a time, in the order of their bases. */
    static List<Join> joins(String letters) {
        List<Join> joins = new ArrayList<>();
        letters.codePoints().forEach(code -> addJoins(code, joins));
        return joins.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Join::base))
                .toList();
    }

    private static void addJoins(int code, List<Join> joins) {
        String whole = Character.toString(code);
        String parts = Normalizer.normalize(whole, Normalizer.Form.NFD);
        for (int i = 1; i < parts.length(); i++) {
            String base = composed(parts.substring(0, i) + parts.substring(i + 1));
            if (base.length() == 1
                    && composed(base + parts.charAt(i)).equals(whole)
                    && Character.isBmpCodePoint(code)) {
                joins.add(new Join(base.charAt(0), parts.charAt(i), code));
                addJoins(base.charAt(0), joins);
            }
        }
    }

    private static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }
}
