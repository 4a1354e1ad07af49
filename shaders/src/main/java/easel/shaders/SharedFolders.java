package easel.shaders;

import java.nio.file.Path;
import java.util.List;

/** The folders that hold shared packages. A shader names a file there by its path from one: {@code engine/pbr.glsl}. */
@FunctionalInterface
public interface SharedFolders {
    /** Their real paths, nearest first. */
    List<Path> roots();

    /** Whether a file or folder that is in one of them may be used. */
    default boolean allows(Path root, Path path) {
        return true;
    }
}
