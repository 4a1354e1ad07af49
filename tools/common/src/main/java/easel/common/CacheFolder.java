package easel.common;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps work in subfolders, each named by the {@link Fingerprint} of what it was made from. An entry gets its name only
 * once it is complete, so processes share a cache without locks, and an interrupted one leaves no half entry.
 */
public final class CacheFolder {
    private static final Pattern KEY = Pattern.compile("[0-9a-f]{32}");
    private static final int USUAL_ENTRIES = 400;
    private static final Duration KEPT_UNUSED = Duration.ofDays(14);
    /** However many entries a site needs, none goes while that site is still being built. */
    private static final Duration IN_USE = Duration.ofHours(1);

    private final Path folder;
    private final int entriesKept;
    /** Once is enough: after each entry, it would take time in proportion to the square of their number. */
    private volatile boolean pruned;

    /** Fills an empty folder. */
    public interface Maker {
        /** If it throws, no entry is made. */
        void make(Path folder) throws IOException;
    }

    /** A cache of a few hundred entries. The folder need not exist. */
    public CacheFolder(Path folder) {
        this(folder, USUAL_ENTRIES);
    }

    /** A cache that removes its least recently used entries when it has more than this many. */
    public CacheFolder(Path folder, int entriesKept) {
        this.folder = folder.toAbsolutePath();
        this.entriesKept = entriesKept;
    }

    /** The entry with this key, which is made first if it is not there. */
    public Path entry(String key, Maker maker) throws IOException {
        Path found = find(key);
        if (found != null) {
            return found;
        }
        try (TemporaryFolder draft = draft()) {
            maker.make(draft.path());
            return keep(key, draft);
        }
    }

    /** The entry with this key, or null if there is none. */
    public @Nullable Path find(String key) {
        Path entry = folder.resolve(key);
        // This may fail: a cache that cannot be written still serves.
        entry.toFile().setLastModified(System.currentTimeMillis());
        return Files.isDirectory(entry) ? entry : null;
    }

    /** An empty folder to fill and {@link #keep}, for work whose key is known only when it is done. */
    public TemporaryFolder draft() throws IOException {
        return TemporaryFolder.create(folder);
    }

    /** Makes an entry of a draft. If another process was first, its entry stays. */
    public Path keep(String key, TemporaryFolder draft) throws IOException {
        Path entry = folder.resolve(key);
        HeldFiles.retry(entry, () -> {
            try {
                Files.move(draft.path(), entry, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException e) {
                if (!Files.isDirectory(entry)) {
                    throw e;
                }
            }
        });
        if (!pruned) {
            pruned = true;
            TemporaryFolder.removeAbandoned(folder);
            removeOldEntries();
        }
        return entry;
    }

    /** Removes an entry, if it is there. It loses its name first, so that nobody finds a part of it. */
    public void remove(String key) throws IOException {
        try (TemporaryFolder bin = draft()) {
            HeldFiles.move(folder.resolve(key), bin.path().resolve(key), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            if (Files.exists(folder.resolve(key))) {
                throw e;
            }
        }
    }

    private void removeOldEntries() throws IOException {
        long now = System.currentTimeMillis();
        List<Use> uses;
        try (Stream<Path> entries = Files.list(folder)) {
            uses = entries.map(Path::toFile)
                    .filter(entry -> KEY.matcher(entry.getName()).matches())
                    .map(entry -> new Use(entry.getName(), Duration.ofMillis(now - entry.lastModified())))
                    .sorted(Comparator.comparing(Use::ago))
                    .toList();
        }
        for (int i = 0; i < uses.size(); i++) {
            if (uses.get(i).ago.compareTo(i < entriesKept ? KEPT_UNUSED : IN_USE) > 0) {
                try {
                    remove(uses.get(i).key);
                } catch (IOException inUse) {
                    return; // A later process tries again.
                }
            }
        }
    }

    private record Use(String key, Duration ago) {}
}
