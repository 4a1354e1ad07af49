package easel.build.check;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scene's run on one backend, with its pictures.
 *
 * @param picture null if it gave none
 * @param earlier the picture that the same files gave before the library changed; null if there is none, or no change
 * @param views the pictures of its tour, as far as it got
 * @param recalled whether the run is an earlier check's
 */
record Rendering(
        Platform platform,
        Run run,
        @Nullable Path picture,
        @Nullable Path earlier,
        List<Path> views,
        boolean recalled) {}
