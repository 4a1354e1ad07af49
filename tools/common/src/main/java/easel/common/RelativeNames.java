package easel.common;

import java.nio.file.Path;
import java.util.Objects;

/** Names a file as seen from a folder, in the same way on every system. */
public final class RelativeNames {
    private RelativeNames() {}

    /** The way from a folder to a file, with forward slashes. To another drive there is none, so that gives the whole path. */
    public static String of(Path folder, Path file) {
        Path way = Objects.equals(folder.getRoot(), file.getRoot()) ? folder.relativize(file) : file;
        return way.toString().replace(file.getFileSystem().getSeparator(), "/");
    }
}
