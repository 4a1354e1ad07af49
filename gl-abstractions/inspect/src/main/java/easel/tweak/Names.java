package easel.tweak;

import easel.gl.Spelling;
import java.util.List;

/** Matches the names that a person has typed. */
final class Names {
    /** A longer text is not a typing mistake, and comparing it with every name would take long. */
    private static final int LONGEST_SLIP = 100;

    private Names() {}

    /** The place of a name, or else of the only one that differs from it in letter case alone, or else -1. */
    static int indexOf(String name, List<String> known) {
        int found = -1;
        int alike = 0;
        for (int i = 0; i < known.size(); i++) {
            if (known.get(i).equals(name)) {
                return i;
            }
            if (Spelling.differOnlyInCase(name, known.get(i))) {
                found = i;
                alike++;
            }
        }
        return alike == 1 ? found : -1;
    }

    static String suggest(String name, List<String> known) {
        return Spelling.suggest(name.substring(0, Math.min(name.length(), LONGEST_SLIP)), known);
    }
}
