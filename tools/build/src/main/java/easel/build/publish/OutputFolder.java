package easel.build.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import easel.build.BuildException;
import easel.common.HeldFiles;
import easel.common.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * A folder of the user's that Easel writes into. It changes or removes only files that it wrote and that nobody has
 * edited since, which it knows from a list of names and hashes that it keeps there.
 */
public final class OutputFolder {
    private static final String LIST = ".easel-files";
    private static final String HEADING = "# The files that Easel wrote here. It leaves all others alone.";

    private final Path folder;

    /** The folder need not exist yet. */
    public OutputFolder(Path folder) {
        this.folder = folder.toAbsolutePath();
    }

    /**
     * Makes these the only files of Easel's in the folder. Their names use forward slashes.
     *
     * @throws BuildException before anything has changed, if one of the user's files is in the way
     */
    public void replaceWith(Map<String, ByteSource> files) throws IOException {
        SortedSet<String> before = readList();
        SortedSet<String> after = new TreeSet<>();
        Map<Path, ByteSource> changes = new TreeMap<>();
        List<String> inTheWay = new ArrayList<>();
        for (Map.Entry<String, ByteSource> entry : files.entrySet()) {
            String name = entry.getKey();
            Path file = folder.resolve(name);
            boolean exists = Files.exists(file, LinkOption.NOFOLLOW_LINKS);
            boolean same =
                    Files.isRegularFile(file) && MoreFiles.asByteSource(file).contentEquals(entry.getValue());
            String line = line(name, entry.getValue());
            boolean untouched = same && before.contains(line);
            if (isPlainlyInside(name) && (!exists || untouched || isOwn(name, before))) {
                after.add(line);
                if (!same) {
                    changes.put(file, entry.getValue());
                }
            } else if (!same) {
                inTheWay.add(name);
            }
        }
        if (!inTheWay.isEmpty()) {
            throw refusal(inTheWay);
        }
        removeDrafts(before);
        // Listed first, so that the files of an interrupted export are still known as Easel's.
        writeList(new TreeSet<>(Stream.concat(before.stream(), after.stream()).toList()));
        for (String line : before) {
            String name = nameIn(line);
            if (!files.containsKey(name) && isOwn(name, before)) {
                remove(folder.resolve(name));
            }
        }
        for (Map.Entry<Path, ByteSource> change : changes.entrySet()) {
            write(change.getKey(), change.getValue());
        }
        writeList(after);
    }

    /** Refuses now, and not after long work, if a file that is sure to be written is the user's. */
    public void requireFree(String name) throws IOException {
        SortedSet<String> list = readList();
        if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS) && !isOwn(name, list)) {
            throw refusal(List.of(name));
        }
    }

    /** An export that was killed can have left one only beside the list, or beside a file that it had listed. */
    private void removeDrafts(Set<String> list) throws IOException {
        Set<Path> folders = new HashSet<>(Set.of(folder));
        for (String line : list) {
            if (isPlainlyInside(nameIn(line))) {
                folders.add(folder.resolve(nameIn(line)).resolveSibling(""));
            }
        }
        for (Path each : folders) {
            WholeFile.removeDrafts(each);
        }
    }

    private static String nameIn(String line) {
        return line.substring(line.indexOf(' ') + 1);
    }

    private BuildException refusal(List<String> inTheWay) {
        return new BuildException("Nothing was written, since it would replace what Easel did not put in " + folder
                + ", or what has been edited since:\n  " + String.join("\n  ", inTheWay)
                + "\nTry: choose another folder with -o, or move these away.");
    }

    private boolean isOwn(String name, Set<String> list) throws IOException {
        Path file = folder.resolve(name);
        return isPlainlyInside(name)
                && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                && list.contains(line(name, MoreFiles.asByteSource(file)));
    }

    /** Whether the way to a file leads only through real subfolders: no links, no files and no "..". */
    private boolean isPlainlyInside(String name) {
        Path relative = Path.of(name);
        if (relative.getRoot() != null
                || relative.startsWith("..")
                || !relative.normalize().equals(relative)) {
            return false;
        }
        for (Path parent = relative.getParent(); parent != null; parent = parent.getParent()) {
            Path step = folder.resolve(parent);
            if (Files.exists(step, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(step, LinkOption.NOFOLLOW_LINKS)) {
                return false;
            }
        }
        return true;
    }

    /** Carriage returns do not count, since Git adds and removes them. */
    private static String line(String name, ByteSource content) throws IOException {
        byte[] bytes = content.read();
        int length = 0;
        for (byte value : bytes) {
            if (value != '\r') {
                bytes[length++] = value;
            }
        }
        return Hashing.sha256().hashBytes(bytes, 0, length) + " " + name;
    }

    private SortedSet<String> readList() throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new BuildException(folder + " is a file, and a page needs a folder.\nTry: choose another with -o.");
        }
        Path list = folder.resolve(LIST);
        if (!Files.exists(list, LinkOption.NOFOLLOW_LINKS)) {
            return new TreeSet<>();
        }
        List<String> lines = MoreFiles.asCharSource(list, UTF_8).readLines();
        if (lines.isEmpty() || !lines.get(0).endsWith(HEADING)) {
            throw new BuildException(list + " is not the list that Easel keeps under that name.\nTry: move it away.");
        }
        return new TreeSet<>(lines.subList(1, lines.size()));
    }

    private void writeList(SortedSet<String> lines) throws IOException {
        write(
                folder.resolve(LIST),
                ByteSource.wrap((HEADING + "\n" + String.join("\n", lines) + "\n").getBytes(UTF_8)));
    }

    /** Whole or not at all, since half a file would not match the list. */
    private static void write(Path file, ByteSource content) throws IOException {
        MoreFiles.createParentDirectories(file);
        WholeFile.write(file, content.read());
    }

    /** Also the folders that this leaves empty. */
    private void remove(Path file) throws IOException {
        HeldFiles.delete(file);
        for (Path parent = file.getParent();
                parent != null
                        && !parent.equals(folder)
                        && MoreFiles.listFiles(parent).isEmpty();
                parent = parent.getParent()) {
            HeldFiles.delete(parent);
        }
    }
}
