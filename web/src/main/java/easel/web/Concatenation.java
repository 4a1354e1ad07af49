package easel.web;

import org.jspecify.annotations.Nullable;

/** What Java's {@code +} on strings calls in a page: a recipe, with each value in the place of a {@link #MARK}. */
public final class Concatenation {
    /** One that a script can hold without an escape. */
    public static final char MARK = '~';

    /** The most values that one call takes. */
    public static final int MOST_VALUES = 5;

    private Concatenation() {}

    /** Returns a literal, which the compiler plugin writes in place. */
    public static native String inline(String literal);

    /** Fills 1 mark. */
    public static String join(String recipe, @Nullable Object a) {
        return join(recipe, a, null, null, null, null);
    }

    /** Fills 2 marks. */
    public static String join(String recipe, @Nullable Object a, @Nullable Object b) {
        return join(recipe, a, b, null, null, null);
    }

    /** Fills 3 marks. */
    public static String join(String recipe, @Nullable Object a, @Nullable Object b, @Nullable Object c) {
        return join(recipe, a, b, c, null, null);
    }

    /** Fills 4 marks. */
    public static String join(
            String recipe, @Nullable Object a, @Nullable Object b, @Nullable Object c, @Nullable Object d) {
        return join(recipe, a, b, c, d, null);
    }

    /** Fills up to 5 marks. */
    public static String join(
            String recipe,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d,
            @Nullable Object e) {
        @Nullable Object[] values = {a, b, c, d, e};
        StringBuilder text = new StringBuilder();
        int next = 0;
        for (int i = 0; i < recipe.length(); i++) {
            if (recipe.charAt(i) == MARK) {
                text.append(values[next++]);
            } else {
                text.append(recipe.charAt(i));
            }
        }
        return text.toString();
    }
}
