package easel.cli;

import easel.assets.Image;
import easel.desktop.Images;
import java.io.IOException;
import java.nio.file.Path;

/** A PNG file that a command is to write. */
final class PngOutput extends OutputFile {
    /** More than any PNG of {@link Size#LONGEST_SIDE} takes. */
    private static final long MOST_BYTES = 5L * Size.LONGEST_SIDE * Size.LONGEST_SIDE;

    PngOutput(Path file) throws IOException {
        super(file, "picture", ".png", MOST_BYTES, Images::isWrittenByEasel);
    }

    void write(Image picture) throws IOException {
        writeBytes(Images.encode(picture));
    }
}
