package easel.cli;

import easel.assets.Image;
import easel.build.BuildException;
import easel.desktop.Images;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.Objects;

/** A PNG file that a command is to write. It replaces only a picture that Easel wrote, and only with a whole one. */
final class PngOutput {
    /** More than any PNG of {@link Size#LONGEST_SIDE} takes, so a larger file need not be read to be refused. */
    private static final long MOST_BYTES = 5L * Size.LONGEST_SIDE * Size.LONGEST_SIDE;

    private final Path file;

    /** Checks the file at once, before any time goes into the picture. */
    PngOutput(Path file) throws IOException {
        this.file = file;
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new BuildException(file + " does not end in .png.\nTry: -o picture.png");
        }
        refuseIfNotEasels();
    }

    void write(Image picture) throws IOException {
        refuseIfNotEasels();
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path unfinished =
                target.resolveSibling(".easel-" + ProcessHandle.current().pid() + "-" + System.nanoTime());
        try {
            Files.createDirectories(Objects.requireNonNull(target.getParent()));
            Images.write(picture, unfinished);
            Files.move(unfinished, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            unfinished.toFile().delete();
            throw new BuildException(file + " could not be written (" + e + ").\nTry: choose another folder.", e);
        }
    }

    private void refuseIfNotEasels() throws IOException {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                && !(Files.isRegularFile(file)
                        && Files.size(file) <= MOST_BYTES
                        && Images.isWrittenByEasel(Files.readAllBytes(file)))) {
            throw new BuildException(file + " already exists, and is not a picture that Easel wrote, so it is left as"
                    + " it is.\nTry: choose another name, or delete it first.");
        }
    }
}
