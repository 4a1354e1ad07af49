package easel.build.live;

import easel.common.Daemons;
import io.methvin.watcher.DirectoryChangeEvent;
import io.methvin.watcher.DirectoryWatcher;
import io.methvin.watcher.visitor.FileTreeVisitor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.slf4j.helpers.NOPLogger;

/** Tells when files have been saved. It does not say which: a build finds that out, and so misses nothing. */
final class Saves implements AutoCloseable {
    /** An editor's save is several events: truncating and writing, or writing and renaming. */
    private static final long QUIET_MILLISECONDS = 4;
    /** A file that never stops changing must not hold up the others. */
    private static final int MOST_WAITS = 30;

    private final Consumer<String> warnings;
    private final Semaphore events = new Semaphore(0);
    private final List<DirectoryWatcher> watchers = new ArrayList<>();
    private final Set<Path> trees = new HashSet<>();
    private final Set<Path> folders = new HashSet<>();

    Saves(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    /** Watches a folder and all below it, if it exists. */
    void watchTree(Path folder) throws IOException {
        if (folder.toFile().isDirectory() && trees.add(folder.toRealPath())) {
            watch(folder.toRealPath(), FileTreeVisitor.DEFAULT_FILE_TREE_VISITOR);
        }
    }

    /** Watches the folder that holds a file, but nothing below it, since that could be a whole home folder. */
    void watchBeside(Path file) throws IOException {
        Path folder = file.resolveSibling("").toRealPath();
        if (trees.stream().noneMatch(folder::startsWith) && folders.add(folder)) {
            watch(folder, (start, onFolder, onFile) -> onFolder.call(start));
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It ends only in the failure that is handled here.
    private void watch(Path folder, FileTreeVisitor visitor) throws IOException {
        DirectoryWatcher watcher = DirectoryWatcher.builder()
                .path(folder)
                .fileHashing(false)
                .fileTreeVisitor(visitor)
                .logger(NOPLogger.NOP_LOGGER)
                .listener(event -> events.release(matters(event, folder) ? 1 : 0))
                .build();
        watchers.add(watcher);
        watcher.watchAsync(loop -> Daemons.start("watcher of " + folder, loop)).exceptionally(failure -> {
            if (!watcher.isClosed()) {
                warnings.accept("Saves in " + folder + " will not be seen (" + failure + ").");
            }
            return null;
        });
    }

    /** Builds leave out hidden files, which editors write at every key, and what Maven has built. */
    private static boolean matters(DirectoryChangeEvent event, Path folder) {
        // An event with no path stands for many that were dropped.
        for (Path part : folder.relativize(event.path() == null ? folder : event.path())) {
            if (part.toString().startsWith(".") || part.toString().equals("target")) {
                return false;
            }
        }
        return true;
    }

    /** Waits for a save, and for its end. */
    void await() throws InterruptedException {
        events.acquire();
        int waits = 0;
        do {
            events.drainPermits();
        } while (++waits < MOST_WAITS && events.tryAcquire(QUIET_MILLISECONDS, TimeUnit.MILLISECONDS));
    }

    /** Whether {@link #await} has a save to report, or gets one within this time. */
    boolean comesWithin(long milliseconds) throws InterruptedException {
        boolean comes = events.tryAcquire(milliseconds, TimeUnit.MILLISECONDS);
        events.release(comes ? 1 : 0);
        return comes;
    }

    @Override
    public void close() throws IOException {
        for (DirectoryWatcher watcher : watchers) {
            watcher.close();
        }
    }
}
