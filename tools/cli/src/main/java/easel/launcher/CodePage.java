package easel.launcher;

import java.nio.charset.Charset;
import java.util.Optional;

/**
 * The letters that Java can receive on its command line. On Windows they are only those of the system's language, so
 * {@code Łukasz} arrives as {@code Lukasz} on an English computer. The working folder arrives whole.
 *
 * <p>The scripts run this source file before anything is built, so it uses nothing but the JDK.
 */
public record CodePage(Charset charset) {
    /** Fails with the reason if Easel cannot start from the working folder. */
    public static void main(String[] args) {
        CodePage system = new CodePage(Charset.forName(System.getProperty("sun.jnu.encoding")));
        system.whyNotIn(System.getProperty("user.dir")).ifPresent(reason -> {
            System.err.println(reason);
            System.exit(1);
        });
    }

    /** Why neither Maven nor Easel can be started from a folder, if that is so. */
    Optional<String> whyNotIn(String folder) {
        return folder.codePoints()
                .filter(letter -> !charset.newEncoder().canEncode(Character.toString(letter)))
                // The terminal may be unable to show the letter as well.
                .mapToObj(letter -> "Easel cannot start in " + folder + ". That path has the letter "
                        + Character.toString(letter) + " (" + Character.getName(letter) + "), and Java on this computer"
                        + " can only start programs whose path fits the code page " + charset + ".\n"
                        + "Try: move Easel's folder to a path without that letter, such as C:\\easel."
                        + " Your own scenes can stay where they are.")
                .findFirst();
    }
}
