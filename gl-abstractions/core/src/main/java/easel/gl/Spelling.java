package easel.gl;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * Finds the name that someone probably meant, except in an exam.
 *
 * @hidden
 */
public final class Spelling {
    private static final int MOST_LISTED = 12;

    private Spelling() {}

    /** A sentence that offers the nearest of the known names, or lists them if none is near. */
    public static String suggest(String name, Collection<String> known) {
        if (Exam.isOn()) {
            return "";
        }
        String nearest = nearest(name, known);
        if (nearest != null) {
            return "Did you mean \"" + nearest + "\"?";
        }
        StringBuilder list = new StringBuilder();
        int listed = 0;
        for (String candidate : known) {
            if (listed == MOST_LISTED) {
                list.append(" and ").append(known.size() - listed).append(" more");
                break;
            }
            list.append(listed++ == 0 ? "" : ", ").append(candidate);
        }
        return listed == 0 ? "There are none." : "There are: " + list + ".";
    }

    /** The known name that the fewest edits lead to, or null if each needs too many to be a typing mistake. */
    public static @Nullable String nearest(String name, Collection<String> known) {
        String nearest = null;
        int fewest = Math.max(2, name.length() / 3) + 1;
        for (String candidate : known) {
            int edits = edits(name, candidate);
            if (edits < fewest) {
                fewest = edits;
                nearest = candidate;
            }
        }
        return Exam.isOn() ? null : nearest;
    }

    /** Whether two names are the same but for the case of ASCII letters. */
    public static boolean differOnlyInCase(String one, String other) {
        boolean same = one.length() == other.length();
        for (int i = 0; same && i < one.length(); i++) {
            same = lowerCase(one.charAt(i)) == lowerCase(other.charAt(i));
        }
        return same;
    }

    /** The Levenshtein distance, with ASCII letter case ignored. */
    public static int edits(String from, String to) {
        int[] row = new int[to.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j;
        }
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j < row.length; j++) {
                int replaced = diagonal + (lowerCase(from.charAt(i - 1)) == lowerCase(to.charAt(j - 1)) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }

    /** {@link Character#toLowerCase} would bring Unicode's tables into every published page. */
    static char lowerCase(char letter) {
        return letter >= 'A' && letter <= 'Z' ? (char) (letter - 'A' + 'a') : letter;
    }
}
