package easel.desktop;

import java.util.List;
import java.util.Locale;

/** The kinds of context that a scene can run on. Each gives the same picture. */
public enum ContextKind {
    /** OpenGL ES 3.0 or later. */
    ES,

    /** Desktop OpenGL 4.1 or later, for drivers that have no ES. */
    CORE,

    /** As {@link #CORE}, but using nothing that macOS lacks, whatever the driver offers. */
    CORE_4_1;

    /** The kinds to try in turn: the one that the setting {@code EASEL_GL} names, or else ES and then core. */
    public static List<ContextKind> preferred() {
        String setting = System.getenv().getOrDefault("EASEL_GL", "");
        return switch (setting.toLowerCase(Locale.ROOT)) {
            case "" -> List.of(ES, CORE);
            case "es" -> List.of(ES);
            case "core" -> List.of(CORE);
            case "4.1" -> List.of(CORE_4_1);
            default ->
                throw new PlatformException("EASEL_GL is \"" + setting + "\". Set it to es, core or 4.1, or unset it.");
        };
    }

    int majorVersion() {
        return this == ES ? 3 : 4;
    }

    int minorVersion() {
        return this == ES ? 0 : 1;
    }

    String title() {
        return this == ES ? "OpenGL ES 3.0" : "OpenGL 4.1";
    }
}
