package easel.common;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/**
 * Renames and deletes files that another program may have open for a moment. Windows refuses both while a virus scanner
 * or OneDrive reads a file that has just been written, so there each step is tried again for about two seconds.
 */
public final class HeldFiles {
    private static final int LONGEST_PAUSE_MILLISECONDS = 1024;

    /** How Java reports a held file, a sharing violation, and a folder with a held file in it. */
    private static final Set<Class<?>> SIGNS =
            Set.of(AccessDeniedException.class, FileSystemException.class, DirectoryNotEmptyException.class);

    private HeldFiles() {}

    /** Something that can be done again after it has failed. */
    interface Step {
        void run() throws IOException;
    }

    /** As {@link Files#move}. */
    public static void move(Path from, Path to, CopyOption... options) throws IOException {
        retry(from, () -> Files.move(from, to, options));
    }

    /** As {@link Files#deleteIfExists}. */
    public static void delete(Path file) throws IOException {
        retry(file, () -> Files.deleteIfExists(file));
    }

    /** For clearing up after another failure, which is the one to report. Says whether the file is gone. */
    public static boolean deleteIfPossible(Path file) {
        try {
            delete(file);
            return true;
        } catch (IOException stillThere) {
            return false;
        }
    }

    /** Deletes a folder and all that is in it, if it is there. */
    public static void deleteTree(Path folder) throws IOException {
        retry(folder, () -> {
            if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
                MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
            }
        });
    }

    /** Deletes all that is in a folder. */
    public static void empty(Path folder) throws IOException {
        retry(folder, () -> MoreFiles.deleteDirectoryContents(folder, RecursiveDeleteOption.ALLOW_INSECURE));
    }

    static void retry(Path place, Step step) throws IOException {
        boolean windows = place.getFileSystem().getSeparator().equals("\\");
        for (int pause = 1; ; pause *= 2) {
            try {
                step.run();
                return;
            } catch (IOException failure) {
                if (!windows || !SIGNS.contains(failure.getClass()) || pause > LONGEST_PAUSE_MILLISECONDS) {
                    throw failure;
                }
                Uninterruptibles.sleepUninterruptibly(pause, TimeUnit.MILLISECONDS);
            }
        }
    }
}
