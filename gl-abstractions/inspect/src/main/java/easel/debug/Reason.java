package easel.debug;

import java.util.Locale;

/** What a {@link Finding} is about: a cause of a blank frame, or a mistake behind a wrong one. */
public interface Reason {
    /** The name of its constant. */
    String name();

    /** The reason in a few words. */
    String title();

    /** The rule itself. */
    String statement();

    /** What to try. */
    String advice();

    /** The stable name that its message ends with, such as {@code off-screen}. */
    default String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
