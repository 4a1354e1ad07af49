package easel.build.check;

import java.text.Collator;
import java.text.ParseException;
import java.text.RuleBasedCollator;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;

/** Sorts names as people do: case and accents come second to the letters, and student2 comes before student10. */
final class NameOrder implements Comparator<String> {
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final int DIGITS = 20;

    private final Collator collator;

    NameOrder() {
        // Unicode counts these as letters of their own, and not as letters with an accent.
        String strokes = "& D ; đ , Đ & I ; ı & L ; ł , Ł & O ; ø , Ø";
        try {
            collator =
                    new RuleBasedCollator(((RuleBasedCollator) Collator.getInstance(Locale.ROOT)).getRules() + strokes);
        } catch (ParseException e) {
            throw new IllegalStateException(e);
        }
        collator.setDecomposition(Collator.CANONICAL_DECOMPOSITION);
    }

    @Override
    public int compare(String one, String other) {
        int order = collator.compare(key(one), key(other));
        return order != 0 ? order : one.compareTo(other);
    }

    /** The collator would skip a space, and so put "Lia Chen" before "Li Wei". */
    private static String key(String name) {
        return NUMBER.matcher(name.replace(' ', '_'))
                .replaceAll(number ->
                        "0".repeat(Math.max(0, DIGITS - number.group().length())) + number.group());
    }
}
