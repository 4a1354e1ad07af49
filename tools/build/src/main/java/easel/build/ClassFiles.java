package easel.build;

import easel.common.HeldFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;

/** A folder of compiled classes, which go by their internal names, such as {@code engine/Camera$Lens}. */
record ClassFiles(Path folder) {
    /** Leaves an empty folder. */
    void clear() throws IOException {
        HeldFiles.empty(Files.createDirectories(folder));
    }

    void copyTo(ClassFiles other, Collection<String> names) throws IOException {
        for (String name : names) {
            Path copy = other.file(name);
            if (!Files.isDirectory(copy.resolveSibling(""))) {
                Files.createDirectories(copy.resolveSibling(""));
            }
            Files.copy(file(name), copy);
        }
    }

    void delete(Collection<String> names) throws IOException {
        for (String name : names) {
            HeldFiles.delete(file(name));
        }
    }

    Path file(String name) {
        return folder.resolve(name + ".class");
    }
}
