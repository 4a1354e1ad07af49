package easel.cli;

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
    private final long mostBytes;
    private final Predicate<byte[]> isEasels;

    /**
     * Checks the file at once, before any time goes into its contents.
     *
     * @param mostBytes more than Easel ever writes, so that a larger file need not be read to be refused
     */
    OutputFile(Path file, String noun, String ending, long mostBytes, Predicate<byte[]> isEasels) throws IOException {
        this.file = file;
        this.noun = noun;
        this.mostBytes = mostBytes;
        this.isEasels = isEasels;
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(ending)) {
            throw new BuildException(file + " does not end in " + ending + ".\nTry: -o " + noun + ending);
        }
        refuseIfNotEasels();
    }

    final void writeBytes(byte[] contents) throws IOException {
        refuseIfNotEasels();
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Files.createDirectories(Objects.requireNonNull(target.getParent()));
        WholeFile.save(target, contents);
    }

    private void refuseIfNotEasels() throws IOException {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                && !(Files.isRegularFile(file)
                        && Files.size(file) <= mostBytes
                        && isEasels.test(Files.readAllBytes(file)))) {
            throw new BuildException(file + " already exists, and is not a " + noun
                    + " that Easel wrote, so it is left as it is.\nTry: choose another name, or delete it first.");
        }
    }
}
