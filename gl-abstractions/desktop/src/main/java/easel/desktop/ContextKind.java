package easel.desktop;

import java.util.List;
import java.util.Locale;
import org.lwjgl.system.Platform;

/** The kinds of context that a scene can run on. Each gives the same picture. */
public enum ContextKind {
    /** OpenGL ES 3.0 or later. */
    ES,

    /** Desktop OpenGL 4.1 or later, which Windows and macOS use. */
    CORE,

    /** As {@link #CORE}, but using nothing that macOS lacks, whatever the driver offers. */
    CORE_4_1;

    /** The kinds to try in turn: the one that the setting {@code EASEL_GL} names, or else both, with this system's usual kind first. */
    public static List<ContextKind> preferred() {
        return preferred(System.getenv().getOrDefault("EASEL_GL", ""), Platform.get());
    }

    static List<ContextKind> preferred(String setting, Platform system) {
        return switch (setting.toLowerCase(Locale.ROOT)) {
            // Few programs use ES on Windows, so that is the drivers' least tested path. macOS has none.
            case "" -> system == Platform.WINDOWS || system == Platform.MACOSX ? List.of(CORE, ES) : List.of(ES, CORE);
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
