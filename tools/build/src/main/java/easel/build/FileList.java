package easel.build;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Names files to a user: each one if they are few, and otherwise by their folders. */
public final class FileList {
    private static final int MOST_NAMED = 24;
    private static final int MOST_FROM_A_FOLDER = 3;

    private FileList() {}

    /** The lines, indented. A name cannot steer the terminal. */
    public static List<String> of(Collection<String> names) {
        Map<String, List<String>> folders = new TreeMap<>();
        for (String name : names) {
            String folder = name.substring(0, name.indexOf('/') + 1);
            // Each ending has a line, so that one document does not hide among many pictures.
            String kind = folder + "*"
                    + (name.lastIndexOf('.') > name.lastIndexOf('/') ? name.substring(name.lastIndexOf('.')) : "");
            folders.computeIfAbsent(names.size() > MOST_NAMED ? kind : name, absent -> new ArrayList<>())
                    .add(name);
        }
        List<String> lines = new ArrayList<>();
        folders.forEach((kind, files) -> lines.addAll(
                files.size() <= MOST_FROM_A_FOLDER
                        ? files
                        : List.of(kind + " (" + count(files.size()) + ", from " + files.get(0) + " to "
                                + files.get(files.size() - 1) + ")")));
        return lines.stream().map(line -> "  " + printable(line)).toList();
    }

    /** Such as {@code 1 file}. */
    public static String count(int files) {
        return files + (files == 1 ? " file" : " files");
    }

    /** A text without its control characters. */
    public static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }
}
