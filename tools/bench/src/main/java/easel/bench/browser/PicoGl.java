package easel.bench.browser;

import easel.bench.measure.Programs;
import easel.bench.measure.SceneFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The peer that comes from npm, at the version in this module's package.json. */
final class PicoGl {
    private PicoGl() {}

    /** Its source, installed if need be. If npm cannot, it says so and gives null, and the race goes on without it. */
    static @Nullable String fetch() throws IOException, InterruptedException {
        Path folder = Files.createDirectories(SceneFiles.module().resolve("target/npm"));
        Path wanted = SceneFiles.module().resolve("package.json");
        Path installed = folder.resolve("package.json");
        if (!Files.exists(installed) || Files.mismatch(wanted, installed) >= 0) {
            Files.write(installed, Files.readAllBytes(wanted));
            try {
                Programs.seconds(new ProcessBuilder("npm", "install", "--ignore-scripts", "--no-audit", "--no-fund")
                        .directory(folder.toFile()));
            } catch (IOException e) {
                Files.delete(installed);
                System.err.println("PicoGL.js is left out, since npm could not fetch it: " + e.getMessage());
                return null;
            }
        }
        return Files.readString(folder.resolve("node_modules/picogl/build/picogl.min.js"));
    }
}
