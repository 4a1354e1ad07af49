package easel.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.stream.Stream;

/** Keeps work in subfolders that are named for what it was made from, as by {@link easel.build.Fingerprint}. Processes may share one. */
public record CacheFolder(Path folder) {
    private static final int ENTRIES_KEPT = 400;
    /** However many entries a site needs, none goes while that site is still being built. */
    private static final Duration IN_USE = Duration.ofHours(1);

    /** Fills an empty folder. */
    public interface Maker {
        /** If it throws, no entry is made. */
        void make(Path folder) throws IOException;
    }

    /** The entry of this name, which is made first if it is not there. It gets the name only once it is complete. */
    public Path entry(String key, Maker maker) throws IOException {
        Path entry = folder.resolve(key);
        if (Files.isDirectory(entry)) {
            Files.setLastModifiedTime(entry, FileTime.from(Instant.now()));
            return entry;
        }
        try (TemporaryFolder work = TemporaryFolder.in(folder)) {
            maker.make(work.path());
            try {
                Files.move(work.path(), entry, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException e) {
                if (!Files.isDirectory(entry)) { // Unless another process has just made the same.
                    throw e;
                }
            }
        }
        removeLeastRecent();
        return entry;
    }

    /** Removes an entry, if it is there. */
    public void remove(String key) {
        new TemporaryFolder(folder.resolve(key)).close();
    }

    private void removeLeastRecent() throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            entries.map(Path::toFile)
                    .map(entry -> new Use(entry.getName(), entry.lastModified()))
                    .sorted(Comparator.comparingLong(Use::time).reversed())
                    .skip(ENTRIES_KEPT)
                    .filter(old -> old.time() < Instant.now().minus(IN_USE).toEpochMilli())
                    .forEach(old -> remove(old.key()));
        }
    }

    private record Use(String key, long time) {}
}
