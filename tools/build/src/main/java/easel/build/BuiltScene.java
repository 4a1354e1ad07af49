package easel.build;

import easel.assets.ShaderCatalog;
import easel.debug.show.Show;
import easel.desktop.Libraries;
import easel.shadertoy.ShadertoyScene;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;

/**
 * A scene that is ready to run on either backend.
 *
 * @param name the scene's class in kebab case, such as {@code hello-triangle}
 * @param className the scene's class, with its package
 * @param folder the folder that holds its sources
 * @param classes the folder of its compiled classes, generated bindings included
 * @param manifest each asset's name and the file that is ready to ship, the shader catalog included
 * @param files what it is made from, and what was left out
 */
public record BuiltScene(
        String name, String className, Path folder, Path classes, SortedMap<String, Path> manifest, SceneFiles files) {
    /** A scene whose manifest has been put together by hand. */
    public BuiltScene(String name, String className, Path folder, Path classes, SortedMap<String, Path> manifest) {
        this(name, className, folder, classes, manifest, SceneFiles.NONE);
    }

    /** The file, if the scene is a shader by itself. */
    public Optional<Path> loneShader() {
        return className.equals(ShadertoyScene.class.getName())
                ? files.sources().stream().findFirst()
                : Optional.empty();
    }

    /** The same scene, with another folder of classes. */
    public BuiltScene withClasses(Path others) {
        return new BuiltScene(name, className, folder, others, manifest, files);
    }

    /** Whether any of its class files holds a name, in the form that class files use. Its libraries may use all of Java. */
    public boolean mentions(String name) throws IOException {
        if (name.startsWith("java/") && !Libraries.of(classes).isEmpty()) {
            return true;
        }
        try (Stream<Path> all = Files.walk(classes)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                if (Files.readString(file, StandardCharsets.ISO_8859_1).contains(name)) {
                    return true;
                }
            }
            return false;
        }
    }

    /** Whether a shader may have a {@code // @Show}, which only a script with the debugging tools can follow. */
    public boolean mayShowValue() throws IOException {
        Path catalog = manifest.get(ShaderCatalog.FILE);
        return mentions("@Show")
                || (catalog != null && Show.mayBeIn(Files.readString(catalog, StandardCharsets.ISO_8859_1)));
    }
}
