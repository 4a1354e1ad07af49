package easel.build.live;

import com.google.common.base.Throwables;
import easel.common.Daemons;
import io.methvin.watcher.DirectoryChangeEvent;
import io.methvin.watcher.DirectoryChangeEvent.EventType;
import io.methvin.watcher.DirectoryWatcher;
import io.methvin.watcher.hashing.FileHasher;
import io.methvin.watcher.visitor.FileTreeVisitor;
import io.methvin.watchservice.MacOSXListeningWatchService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.helpers.NOPLogger;

/**
 * Watches whichever folder is at a path. The system watches one particular folder, and says no more once that has been
 * deleted or moved, as by {@code git stash -u}. So the owner calls {@link #renew} from time to time.
 */
final class FolderWatch implements AutoCloseable {
    private static final double MAC_LATENCY_SECONDS = 0.01;

    private final Path path;
    private final FileTreeVisitor visitor;
    private final Runnable onSave;
    private final Consumer<String> warnings;
    private @Nullable DirectoryWatcher watcher;
    private @Nullable Object watched;
    /** Each watcher has its own. A new folder often gets the number of a deleted one, so that alone does not tell. */
    private AtomicBoolean outdated = new AtomicBoolean();

    FolderWatch(Path path, FileTreeVisitor visitor, Runnable onSave, Consumer<String> warnings) {
        this.path = path;
        this.visitor = visitor;
        this.onSave = onSave;
        this.warnings = warnings;
    }

    /** Starts again if the folder has come, gone or been replaced, and says so, since saves may have been missed. */
    boolean renew() throws IOException {
        Object present = identity();
        if (Objects.equals(present, watched) && !outdated.get()) {
            return false;
        }
        close();
        watched = present;
        outdated = new AtomicBoolean();
        if (present != null) {
            start(outdated);
        }
        return true;
    }

    private @Nullable Object identity() {
        try {
            BasicFileAttributes folder = Files.readAttributes(path, BasicFileAttributes.class);
            // Windows has no key.
            return folder.isDirectory() ? Objects.requireNonNullElse(folder.fileKey(), folder.creationTime()) : null;
        } catch (IOException gone) {
            return null;
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Its end is handled here.
    private void start(AtomicBoolean flag) {
        try {
            Path folder = path.toRealPath();
            watcher = DirectoryWatcher.builder()
                    .path(folder)
                    .watchService(watchService())
                    .fileHashing(false)
                    .fileTreeVisitor(visitor)
                    .logger(NOPLogger.NOP_LOGGER)
                    .listener(event -> hear(event, folder, flag))
                    .build();
            watcher.watchAsync(loop -> Daemons.start("watcher of " + folder, loop))
                    .whenComplete((nothing, failure) -> ended(failure, flag));
        } catch (IOException failure) {
            ended(failure, flag);
        }
    }

    /** The library's own choice, but without the half second for which it lets macOS hold events back. */
    private WatchService watchService() throws IOException {
        if (!System.getProperty("os.name").startsWith("Mac")) {
            return path.getFileSystem().newWatchService();
        }
        return new MacOSXListeningWatchService(new MacOSXListeningWatchService.Config() {
            @Override
            public double latency() {
                return MAC_LATENCY_SECONDS;
            }

            /** With none, macOS names each file that changes. */
            @Override
            public @Nullable FileHasher fileHasher() {
                return null;
            }

            @Override
            public FileTreeVisitor fileTreeVisitor() {
                return visitor;
            }
        });
    }

    private void hear(DirectoryChangeEvent event, Path folder, AtomicBoolean flag) {
        // An event with no path stands for many that were dropped.
        for (Path part : folder.relativize(event.path() == null ? folder : event.path())) {
            // Builds leave out hidden files, which editors write at every key, and what Maven has built.
            if (part.toString().startsWith(".") || part.toString().equals("target")) {
                return;
            }
        }
        // The library loses track of subfolders that are replaced quickly.
        if (event.path() == null || (event.isDirectory() && event.eventType() != EventType.MODIFY)) {
            flag.set(true);
        }
        onSave.run();
    }

    private void ended(@Nullable Throwable failure, AtomicBoolean flag) {
        if (failure == null || Throwables.getRootCause(failure) instanceof NoSuchFileException) {
            flag.set(true);
        } else if (!flag.get()) {
            warnings.accept("Saves in " + path + " will not be seen (" + Throwables.getRootCause(failure) + ").");
        }
    }

    @Override
    public void close() throws IOException {
        outdated.set(true);
        if (watcher != null) {
            watcher.close();
            watcher = null;
        }
    }
}
