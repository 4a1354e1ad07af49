package easel.build;

import easel.common.FileFaults;
import easel.common.HeldFiles;
import easel.common.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a new scene's files into a folder of the user's: all of them, or if anything goes wrong, none. */
final class NewFiles {
    private NewFiles() {}

    /** Takes the contents by their names from the folder. After a failure, such as a full disk, nothing is left. */
    static void write(Path folder, Map<String, byte[]> files) throws IOException {
        requireRoom(folder, files.keySet());
        Deque<Path> made = new ArrayDeque<>();
        try {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Path target = folder.resolve(file.getKey());
                makeFolder(target.toAbsolutePath().getParent(), made);
                WholeFile.create(target, file.getValue());
                made.push(target);
            }
        } catch (IOException failure) {
            made.forEach(HeldFiles::deleteIfPossible);
            throw new BuildException("Nothing was written. " + FileFaults.describe(failure), failure);
        }
    }

    private static void makeFolder(@Nullable Path folder, Deque<Path> made) throws IOException {
        if (folder != null && !Files.isDirectory(folder)) {
            makeFolder(folder.getParent(), made);
            // A path such as new/../x is there as soon as its start is.
            if (!Files.isDirectory(folder)) {
                made.push(Files.createDirectory(folder));
            }
        }
    }

    /** Refuses a folder that holds a scene, a file of one of these names, or a file where they need a folder. */
    static void requireRoom(Path folder, Collection<String> names) throws IOException {
        for (String name : names) {
            Path file = folder.resolve(name);
            for (Path place = file; place != null; place = place.getParent()) {
                if (Files.exists(place, LinkOption.NOFOLLOW_LINKS)
                        && (place.equals(file) || !Files.isDirectory(place))) {
                    throw inTheWay(place);
                }
            }
        }
        for (SceneSource present : SceneFinder.at(folder)) {
            throw inTheWay(folder.resolve(present.file().getFileName()));
        }
    }

    private static BuildException inTheWay(Path file) {
        return new BuildException(
                file + " is already there, so nothing was written.\nTry: give a new or empty folder.");
    }
}
