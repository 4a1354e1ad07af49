package easel.build.live;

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

/** Tells when files have been saved. It does not say which: a build finds that out, and so misses nothing. */
final class Saves implements AutoCloseable {
    /** An editor's save is several events: truncating and writing, or writing and renaming. */
    private static final long QUIET_MILLISECONDS = 4;
    /** A file that never stops changing must not hold up the others. */
    private static final int MOST_WAITS = 30;
    /** How often to look whether a folder has been replaced. */
    private static final long LOOK_MILLISECONDS = 200;

    private final Consumer<String> warnings;
    private final Semaphore events = new Semaphore(0);
    private final List<FolderWatch> watches = new ArrayList<>();
    private final Set<Path> trees = new HashSet<>();
    private final Set<Path> folders = new HashSet<>();

    Saves(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    /** Watches a folder and all below it, whenever it exists. */
    void watchTree(Path folder) throws IOException {
        if (trees.add(realPath(folder))) {
            watch(realPath(folder), FileTreeVisitor.DEFAULT_FILE_TREE_VISITOR);
        }
    }

    /** Watches the folder that holds a file, but nothing below it, since that could be a whole home folder. */
    void watchBeside(Path file) throws IOException {
        Path folder = realPath(file.resolveSibling(""));
        if (trees.stream().noneMatch(folder::startsWith) && folders.add(folder)) {
            watch(folder, (start, onFolder, onFile) -> onFolder.call(start));
        }
    }

    /** Unlike {@link Path#toRealPath}, this takes a folder that is not there. */
    private static Path realPath(Path folder) throws IOException {
        return folder.toFile().getCanonicalFile().toPath();
    }

    private void watch(Path folder, FileTreeVisitor visitor) throws IOException {
        FolderWatch watch = new FolderWatch(folder, visitor, events::release, warnings);
        watches.add(watch);
        watch.renew();
    }

    private boolean renewWatches() throws IOException {
        boolean renewed = false;
        for (FolderWatch watch : watches) {
            renewed |= watch.renew();
        }
        return renewed;
    }

    /** Waits for a save, and for its end. */
    void await() throws InterruptedException, IOException {
        boolean saved = false;
        while (!saved) {
            saved = events.tryAcquire(LOOK_MILLISECONDS, TimeUnit.MILLISECONDS) || renewWatches();
        }
        int waits = 0;
        do {
            events.drainPermits();
        } while (++waits < MOST_WAITS && events.tryAcquire(QUIET_MILLISECONDS, TimeUnit.MILLISECONDS));
        renewWatches();
    }

    /** Whether {@link #await} has a save to report, or gets one within this time. */
    boolean comesWithin(long milliseconds) throws InterruptedException {
        boolean comes = events.tryAcquire(milliseconds, TimeUnit.MILLISECONDS);
        events.release(comes ? 1 : 0);
        return comes;
    }

    @Override
    public void close() throws IOException {
        for (FolderWatch watch : watches) {
            watch.close();
        }
    }
}
