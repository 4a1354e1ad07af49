package easel.common;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Words a failure to read or write a file for the user. */
public final class FileFaults {
    private FileFaults() {}

    /** The file, the cause, and what to try. It takes an {@link IOException}, checked or not. */
    public static String describe(Exception thrown) {
        Throwable failure = thrown instanceof UncheckedIOException unchecked ? unchecked.getCause() : thrown;
        String file = failure instanceof FileSystemException named ? named.getFile() : null;
        String reason = reason(failure == null ? thrown : failure);
        Path readOnly = file == null || failure instanceof NoSuchFileException ? null : readOnlyFolder(file);
        if (readOnly != null) {
            return file + " could not be written, since " + readOnly + " is read-only for you (" + reason + ").\n"
                    + "Try: use a folder of your own. Easel keeps what it builds in the target folder of its checkout"
                    + " or project, so copy that too if it is read-only.";
        }
        return (file == null ? "A file" : file) + " could not be read or written: " + reason + "."
                + (reason.matches("(?i).*\\b(space|quota)\\b.*")
                        ? "\nTry: make room on the disk, and do it again. Easel's target/cache can be deleted."
                        : "");
    }

    /** The system's words. Java leaves them out where an exception's class says the same. */
    public static String reason(Throwable failure) {
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        if (reason != null) {
            return reason;
        } else if (failure instanceof AccessDeniedException) {
            return "Permission denied";
        } else if (failure instanceof NoSuchFileException) {
            return "No such file or folder";
        } else if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
            return "A file is in the way";
        }
        return failure.getClass().getSimpleName();
    }

    /** The nearest folder above a file, if that is what keeps it from being written. */
    private static @Nullable Path readOnlyFolder(String file) {
        try {
            Path place = Path.of(file).toAbsolutePath();
            if (Files.exists(place) && !Files.isReadable(place)) {
                return null;
            }
            while (place != null && !Files.isDirectory(place)) {
                place = place.getParent();
            }
            return place != null && Files.isReadable(place) && !Files.isWritable(place) ? place : null;
        } catch (InvalidPathException oddName) {
            return null;
        }
    }
}
