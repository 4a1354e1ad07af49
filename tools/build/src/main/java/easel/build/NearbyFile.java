package easel.build;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Optional;
import java.util.Queue;
import org.apache.commons.io.FilenameUtils;

/** Looks for a missing file in the folders around a scene, so that the error can say where the file really is. */
final class NearbyFile {
    /** Enough to find {@code term/engine} from {@code term/scenes/lines}. */
    private static final int LEVELS_UP = 2;

    private NearbyFile() {}

    /**
     * The path from the scene's folder to the nearest file outside it that has this name. One whose folders match too is
     * preferred. The search gives up after {@link FileTree#MOST_ENTRIES} entries.
     */
    static Optional<String> find(Path sceneFolder, String name) {
        Path scene = sceneFolder.toAbsolutePath().normalize();
        String found = null;
        int left = FileTree.MOST_ENTRIES;
        Path searched = scene;
        for (int level = 0; level < LEVELS_UP && mayLeave(searched); level++) {
            Path above = searched.resolve("..").normalize();
            Queue<File> folders = new ArrayDeque<>();
            folders.add(above.toFile());
            while (!folders.isEmpty() && left > 0) {
                File[] entries = folders.remove().listFiles();
                for (File entry : entries == null
                        ? new File[0]
                        : Arrays.stream(entries).sorted().toArray(File[]::new)) {
                    left--;
                    if (isSearched(entry, searched)) {
                        folders.add(entry);
                    } else if (FileTree.composed(entry.getName()).equals(FilenameUtils.getName(name))
                            && entry.isFile()) {
                        String path = FileTree.composed(FilenameUtils.separatorsToUnix(
                                scene.relativize(entry.toPath()).toString()));
                        if (path.endsWith("/" + name)) {
                            return Optional.of(path);
                        }
                        found = found == null ? path : found;
                    }
                }
            }
            searched = above;
        }
        return Optional.ofNullable(found);
    }

    /** Other users' homes and the top of the disk are not near. */
    private static boolean mayLeave(Path folder) {
        return folder.getNameCount() > 1 && !folder.equals(Path.of(System.getProperty("user.home")));
    }

    private static boolean isSearched(File entry, Path done) {
        return entry.isDirectory()
                && !entry.getName().startsWith(".")
                && !entry.getName().equals("target")
                && !entry.toPath().equals(done)
                && !Files.isSymbolicLink(entry.toPath());
    }
}
