package easel.cli;

import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import easel.build.BuildException;
import easel.common.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;

/** A file that a command is to write. It replaces only one of its kind that Easel wrote, and only with a whole one. */
class OutputFile {
    private final Path file;
    private final String noun;
    private final Recognizer isEasels;

    /** Tells whether Easel wrote a file. */
    interface Recognizer {
        boolean test(Path file) throws IOException;
    }

    /**
     * Checks the file at once, before any time goes into its contents.
     *
     * @param mostBytes more than Easel ever writes, so that a larger file need not be read to be refused
     */
    OutputFile(Path file, String noun, String ending, long mostBytes, Predicate<byte[]> isEasels) throws IOException {
        this(file, noun, ending, old -> Files.size(old) <= mostBytes && isEasels.test(Files.readAllBytes(old)));
    }

    /** The same, for a kind of file that can have any length. */
    OutputFile(Path file, String noun, String ending, Recognizer isEasels) throws IOException {
        this.file = file;
        this.noun = noun;
        this.isEasels = isEasels;
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(ending)) {
            throw new BuildException(file + " does not end in " + ending + ".\nTry: -o " + noun + ending);
        }
        refuseIfNotEasels();
    }

    /** Refuses a file whose folder cannot be made or written, for a command that works long before it writes. */
    static void requireRoomFor(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        while (folder != null && !Files.exists(folder)) {
            folder = folder.getParent();
        }
        if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new BuildException(file + " cannot be written, since it is not in a folder where you may write."
                    + "\nTry: choose another place.");
        }
    }

    final void writeBytes(byte[] contents) throws IOException {
        write(ByteSource.wrap(contents));
    }

    final void copyFrom(Path finished) throws IOException {
        write(MoreFiles.asByteSource(finished));
    }

    private void write(ByteSource contents) throws IOException {
        refuseIfNotEasels();
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Files.createDirectories(Objects.requireNonNull(target.getParent()));
        WholeFile.save(target, contents);
    }

    private void refuseIfNotEasels() throws IOException {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !(Files.isRegularFile(file) && isEasels.test(file))) {
            throw new BuildException(file + " already exists, and is not a " + noun
                    + " that Easel wrote, so it is left as it is.\nTry: choose another name, or delete it first.");
        }
    }
}
