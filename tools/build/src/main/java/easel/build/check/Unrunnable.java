package easel.build.check;

import com.google.common.io.MoreFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Says why what a student handed in has nothing to run. */
final class Unrunnable {
    private static final Pattern MISNAMED =
            Pattern.compile("(?i).*\\.java(\\.(txt|rtf|docx?|odt|pdf))?(?<!(?-i:\\.java))");
    private static final Pattern PACKED = Pattern.compile("(?i).*\\.(rar|7z|tar|tgz|tar\\.\\w+)");
    private static final int MOST_KINDS = 8;

    private Unrunnable() {}

    /** Whether a file may well be a student's scene, in a form that Easel does not read. */
    static boolean isMeantAsWork(Path file) {
        return MISNAMED.matcher(file.toString()).matches()
                || PACKED.matcher(file.toString()).matches();
    }

    /** The reason for a file, or for a folder or a zip that holds these files. */
    static String reason(Path place, List<Path> files) {
        if (Files.isSymbolicLink(place)) {
            return place + " is a link, and a check follows none.\nTry: give the folder that it leads to.";
        }
        if (files.equals(List.of(place))) {
            if (MISNAMED.matcher(place.toString()).matches()) {
                return place + " is not read as Java, since its name does not end in .java.\n"
                        + "Try: save it as plain text under such a name.";
            }
            return PACKED.matcher(place.toString()).matches()
                    ? place + " is an archive, but not a zip.\nTry: unpack it into a folder."
                    : place + " is not a scene, a folder or a zip.";
        }
        if (files.isEmpty()) {
            return place + " is empty.";
        }
        // Their names may be private.
        String kinds = files.stream()
                .collect(Collectors.groupingBy(Unrunnable::kind, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .limit(MOST_KINDS)
                .map(kind -> kind.getValue() + " " + kind.getKey())
                .collect(Collectors.joining(", "));
        return place + " has no .java file with a class that implements Scene. Its files are: " + kinds + ".";
    }

    private static String kind(Path file) {
        String ending = MoreFiles.getFileExtension(file).toLowerCase(Locale.ROOT);
        return ending.isEmpty() ? "with no ending" : "." + ending;
    }
}
