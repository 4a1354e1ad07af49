package easel.desktop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Writes a file so that a reader, or an interruption, finds either all of the old contents or all of the new. */
public final class WholeFile {
    private WholeFile() {}

    /** Makes or replaces a file. */
    public static void write(Path file, byte[] contents) throws IOException {
        write(file, contents, StandardOpenOption.WRITE);
    }

    /** The same, and waits for the disk. It is for a user's own work, which could not be made again after a power cut. */
    public static void save(Path file, byte[] contents) throws IOException {
        write(file, contents, StandardOpenOption.SYNC);
    }

    private static void write(Path file, byte[] contents, StandardOpenOption manner) throws IOException {
        // Its name starts with a dot, so that no build or watcher takes it for an asset.
        Path draft = file.resolveSibling(".easel-" + ProcessHandle.current().pid() + "-" + System.nanoTime());
        try {
            Files.write(draft, contents, StandardOpenOption.CREATE_NEW, manner);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
