package easel.web;

import org.jspecify.annotations.Nullable;

/** The comparison that the compiler plugin gives to searches of a collection. */
public final class Search {
    private Search() {}

    /** Whether an element is the one that is sought. */
    public static boolean matches(@Nullable Object element, @Nullable Object sought) {
        return sought == null ? element == null : sought.equals(element);
    }
}
