package easel.web.jdk.util;

import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A scene starts in the US locale on both backends, whatever the language of its computer. */
final class LocalePatch {
    private static @Nullable Locale chosen;

    private LocalePatch() {}

    public static Locale getDefault() {
        return chosen != null ? chosen : Locale.US;
    }

    public static void setDefault(Locale locale) {
        chosen = Objects.requireNonNull(locale);
    }
}
