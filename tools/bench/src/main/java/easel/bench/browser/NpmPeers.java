package easel.bench.browser;

import easel.bench.measure.Programs;
import easel.bench.measure.SceneFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The peers that come from npm, at the versions in this module's package.json. */
final class NpmPeers {
    private NpmPeers() {}

    record Sources(String picoGl, String threeCore, String three) {}

    /** Installs them if need be. If npm cannot, it says so and gives null, and the race goes on without them. */
    static @Nullable Sources fetch() throws IOException, InterruptedException {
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
                System.err.println(
                        "PicoGL.js and three.js are left out, since npm could not fetch them: " + e.getMessage());
                return null;
            }
        }
        Path modules = folder.resolve("node_modules");
        return new Sources(
                Files.readString(modules.resolve("picogl/build/picogl.min.js")),
                Files.readString(modules.resolve("three/build/three.core.js")),
                Files.readString(modules.resolve("three/build/three.module.js")));
    }
}
