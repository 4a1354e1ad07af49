package easel.cli;

import easel.common.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Saves what a key in a window has made, and never over another file. */
final class NumberedFiles {
    private NumberedFiles() {}

    /** Writes the first of {@code name-1}, {@code name-2} and so on that is free, and gives that file. */
    static Path create(Path folder, String name, String ending, byte[] contents) throws IOException {
        Files.createDirectories(folder);
        for (int number = 1; ; number++) {
            Path file = folder.resolve(name + "-" + number + ending);
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                WholeFile.create(file, contents);
                return file;
            }
        }
    }
}
