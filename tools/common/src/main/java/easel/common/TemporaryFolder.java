package easel.common;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.logging.Level;
import java.util.logging.Logger;

/** A folder of Easel's own that is removed on closing, if it is still there. */
public record TemporaryFolder(Path path) implements AutoCloseable {
    /** A process in another container looks ended from here, so its folder must be old as well. */
    private static final Duration KEPT_ABANDONED = Duration.ofHours(1);

    /** Makes an empty one inside another folder, and removes those that killed processes have left there. */
    public static TemporaryFolder in(Path parent) {
        try {
            removeAbandoned(parent);
            return create(parent);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static TemporaryFolder create(Path parent) throws IOException {
        return new TemporaryFolder(Files.createTempDirectory(Files.createDirectories(parent), Drafts.prefix()));
    }

    static void removeAbandoned(Path parent) throws IOException {
        for (Path left : Drafts.abandonedIn(parent)) {
            if (left.toFile().lastModified() < System.currentTimeMillis() - KEPT_ABANDONED.toMillis()) {
                new TemporaryFolder(left).close();
            }
        }
    }

    @Override
    public void close() {
        try {
            HeldFiles.deleteTree(path);
        } catch (IOException e) {
            // A dying process may still write to it. That does not spoil the work that was done.
            Logger.getLogger(TemporaryFolder.class.getName()).log(Level.FINE, "Could not remove " + path, e);
        }
    }
}
