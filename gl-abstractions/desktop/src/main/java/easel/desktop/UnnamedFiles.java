package easel.desktop;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The files that a scene could name, but does not. Its page lacks them, so the scene cannot load them in a window
 * either. Only the console can.
 *
 * @param files their names, apart from the shaders'
 * @param shaders the names of the shaders
 * @param prepare gives what one of the files would add to the manifest; for the catalog, one that has every shader
 * @param nearby for a name that the scene has no file of, the path from its folder to such a file outside
 */
public record UnnamedFiles(
        Set<String> files,
        Set<String> shaders,
        Function<String, Map<String, Path>> prepare,
        Function<String, Optional<String>> nearby) {
    /** For a manifest that was not chosen from a folder. */
    public static final UnnamedFiles NONE =
            new UnnamedFiles(Set.of(), Set.of(), name -> Map.of(), name -> Optional.empty());
}
