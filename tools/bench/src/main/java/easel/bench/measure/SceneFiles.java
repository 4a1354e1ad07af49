package easel.bench.measure;

import easel.assets.ShaderCatalog;
import easel.bench.scenes.Field;
import easel.build.Checkout;
import easel.shaders.SceneShaders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The shaders of the raced scenes: as a manifest for Easel, and as text for everyone else. */
public final class SceneFiles {
    private static final String PACKAGE = Field.class.getPackageName();

    private SceneFiles() {}

    /** The folder of the benchmarks' module. */
    public static Path module() {
        return Checkout.locate().root().resolve("tools/bench");
    }

    /** What a backend needs to run the scenes. */
    public static Map<String, Path> manifest() throws IOException {
        Path work = Checkout.locate().cache().resolve("bench-shaders");
        return Map.of(
                ShaderCatalog.FILE,
                SceneShaders.build(folder(), List.of(), PACKAGE, work).catalog());
    }

    /** One shader's source. */
    public static String shader(String name) {
        try {
            return Files.readString(folder().resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path folder() {
        return module().resolve("src/main/resources").resolve(PACKAGE.replace('.', '/'));
    }
}
