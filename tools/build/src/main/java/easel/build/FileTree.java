package easel.build;

import easel.common.RelativeNames;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.SortedMap;
import java.util.TreeMap;

/** Lists the files below a folder that belong to it: none that are hidden or built, and no link that leads outside. */
final class FileTree {
    /** Far more than a scene needs, and few enough to refuse someone's home folder at once. */
    static final int MOST_ENTRIES = 20_000;

    private final Path root;
    private final DirectoryStream.Filter<Path> entered;
    private final SortedMap<String, Path> files = new TreeMap<>();
    private int entries;

    private FileTree(Path root, DirectoryStream.Filter<Path> entered) {
        this.root = root;
        this.entered = entered;
    }

    /** The files by their names from the root, with forward slashes. A folder that does not exist has none. */
    static SortedMap<String, Path> list(Path root) throws IOException {
        return list(root, folder -> true);
    }

    /** As {@link #list(Path)}, entering only the subfolders that a filter accepts. */
    static SortedMap<String, Path> list(Path root, DirectoryStream.Filter<Path> entered) throws IOException {
        if (!Files.isDirectory(root)) {
            return new TreeMap<>();
        }
        FileTree tree = new FileTree(root.toRealPath(), entered);
        tree.add(tree.root);
        return tree.files;
    }

    private void add(Path folder) throws IOException {
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
            for (Path child : children) {
                if (++entries > MOST_ENTRIES) {
                    throw new BuildException(root + " holds more than " + MOST_ENTRIES
                            + " files.\nTry: give the scene a folder of its own, with only what it needs.");
                }
                if (child.getFileName().toString().startsWith(".") || !staysInside(child)) {
                    continue;
                }
                if (Files.isRegularFile(child)) {
                    files.put(name(child), child);
                } else if (Files.isDirectory(child) && !child.endsWith("target") && entered.accept(child)) {
                    add(child);
                }
            }
        }
    }

    /** A link must lead to something inside that is neither hidden nor a folder above the link itself. */
    private boolean staysInside(Path entry) throws IOException {
        if (!Files.isSymbolicLink(entry)) {
            return true;
        }
        if (!Files.exists(entry)) {
            return false;
        }
        Path target = entry.toRealPath();
        return target.startsWith(root) && !entry.startsWith(target) && !("/" + name(target)).contains("/.");
    }

    private String name(Path file) {
        return name(root, file);
    }

    /** macOS may store an accented letter as two characters, where a Java source has one. */
    static String name(Path root, Path file) {
        return composed(RelativeNames.of(root, file));
    }

    static String composed(String name) {
        return name.chars().allMatch(letter -> letter < 128) ? name : Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
