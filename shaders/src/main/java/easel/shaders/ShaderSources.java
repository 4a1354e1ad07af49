package easel.shaders;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a scene's shaders come from, besides its own folder.
 *
 * @param searchFolders where to look for what the scene's folder lacks
 * @param library the folder of the shared GLSL, or null for the copy that was built into this module
 * @param standIns text to compile in place of what these files hold
 * @param shared where the shared packages are
 * @param named the shaders that the scene's Java loads, by the names that it uses. One with no file is found by its name.
 */
public record ShaderSources(
        List<Path> searchFolders,
        @Nullable Path library,
        Map<Path, String> standIns,
        SharedFolders shared,
        Map<String, Optional<Path>> named) {
    /** The files as they are, and the built-in library. */
    public static ShaderSources in(List<Path> searchFolders) {
        return new ShaderSources(searchFolders, null, Map.of(), List::of, Map.of());
    }

    /** The same, once it is known which shaders the Java loads. */
    public ShaderSources withNames(Map<String, Optional<Path>> names) {
        return new ShaderSources(searchFolders, library, standIns, shared, names);
    }
}
