package easel.common;

import com.google.common.io.ByteSource;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.CopyOption;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Writes a file so that a reader, or an interruption, finds either all of the old contents or all of the new. */
public final class WholeFile {
    /** A write may wait for the disk, so each is large. */
    private static final int BLOCK_BYTES = 1 << 18;

    private WholeFile() {}

    /** Makes or replaces one of many files. Call {@link #removeDrafts} once for their folder. */
    public static void write(Path file, byte[] contents) throws IOException {
        write(file, ByteSource.wrap(contents), StandardOpenOption.WRITE, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Makes or replaces a file of the user's, and waits for the disk: it could not be made again after a power cut. */
    public static void save(Path file, byte[] contents) throws IOException {
        save(file, ByteSource.wrap(contents));
    }

    /** The same, for contents that need not fit in memory. */
    public static void save(Path file, ByteSource contents) throws IOException {
        removeDrafts(file.toAbsolutePath().resolveSibling(""));
        write(file, contents, StandardOpenOption.SYNC, StandardCopyOption.ATOMIC_MOVE);
    }

    /** As {@link #save}, but fails if the name is taken. */
    public static void create(Path file, byte[] contents) throws IOException {
        removeDrafts(file.toAbsolutePath().resolveSibling(""));
        write(file, ByteSource.wrap(contents), StandardOpenOption.SYNC);
    }

    /** Removes the half-written files that killed processes have left in a folder, as far as it may. */
    public static void removeDrafts(Path folder) throws IOException {
        for (Path draft : Drafts.abandonedIn(folder)) {
            if (Files.isRegularFile(draft, LinkOption.NOFOLLOW_LINKS)) {
                draft.toFile().delete();
            }
        }
    }

    private static void write(Path file, ByteSource contents, StandardOpenOption manner, CopyOption... move)
            throws IOException {
        Path draft = file.resolveSibling(Drafts.prefix() + System.nanoTime());
        try {
            try (OutputStream out = new BufferedOutputStream(
                    Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW, manner), BLOCK_BYTES)) {
                contents.copyTo(out);
            }
            HeldFiles.move(draft, file, move);
        } catch (IOException failure) {
            HeldFiles.deleteIfPossible(draft);
            // The failure itself names the draft, or on a full disk no file at all.
            throw (IOException)
                    new FileSystemException(file.toString(), null, FileFaults.reason(failure)).initCause(failure);
        }
    }
}
