package easel.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** A copy of a scene as a standalone Maven project, with the shared code and assets that it uses and a test of its picture. */
public final class ProjectCopy {
    /** Where a project keeps the pictures that its tests compare with. */
    public static final String PICTURES = "src/test/pictures";

    private static final Checkout LAYOUT = Checkout.project(Path.of(""));

    private final SortedMap<String, byte[]> files = new TreeMap<>();
    private final Path folder;
    private final SceneSource scene;
    private final String picture;

    /**
     * Gathers the files, and writes none yet.
     *
     * @throws BuildException if a file is in the way
     */
    public ProjectCopy(SceneSource original, Handout handout, SceneCopy copy, Path folder) throws IOException {
        if (folder.toFile().getCanonicalFile().toPath().startsWith(original.folder())) {
            throw new BuildException(folder + " is in the scene's own folder, so the project would become part of"
                    + " that scene.\nTry: give a folder outside it.");
        }
        this.folder = folder;
        scene = copy.in(LAYOUT.samples().resolve(copy.javaPackage()));
        picture = PICTURES + "/" + scene.name() + ".png";
        copy.files().forEach((name, bytes) -> files.put(nameOf(scene.folder().resolve(name)), bytes));
        copy.imported()
                .forEach((name, bytes) ->
                        files.putIfAbsent(nameOf(LAYOUT.samples().resolve(name)), bytes));
        addTemplates();
        NewFiles.requireRoom(folder, List.of(picture));
        NewFiles.requireRoom(folder, files.keySet());
        for (Map.Entry<String, Path> shared : handout.shared().entrySet()) {
            files.put(nameOf(LAYOUT.sharedAssets().resolve(shared.getKey())), Files.readAllBytes(shared.getValue()));
        }
    }

    /** A title to name a project's scene after. Its package is a folder, and systems differ in how they store accents. */
    public static String withoutAccents(String title) {
        String unmarked = Normalizer.normalize(title, Normalizer.Form.NFD).replaceAll("(?<=[A-Za-z])\\p{M}+", "");
        return FileTree.composed(unmarked);
    }

    private void addTemplates() {
        String type = SceneSource.simpleName(scene.file());
        Map<String, String> values = Map.of(
                "type",
                type,
                "package",
                scene.javaPackage(),
                "name",
                scene.name(),
                // Maven takes no other letters.
                "artifact",
                scene.name().matches("[a-z0-9-]+") ? scene.name() : "scene",
                "folder",
                nameOf(scene.folder()),
                "picture",
                picture);
        Map<String, String> templates = Map.of(
                "pom.xml",
                "pom.xml",
                "README.md",
                "README.md",
                "gitignore",
                ".gitignore",
                "jvm.config",
                ".mvn/jvm.config",
                "Test.java",
                nameOf(Path.of("src/test/java", scene.javaPackage(), type + "Test.java")));
        templates.forEach((template, name) -> files.put(name, filled(template, values)));
    }

    private static byte[] filled(String template, Map<String, String> values) {
        return new DefaultMustacheFactory("easel/build/project")
                .compile(template + ".mustache")
                .execute(new StringWriter(), values)
                .toString()
                .getBytes(UTF_8);
    }

    private static String nameOf(Path file) {
        return file.toString().replace('\\', '/');
    }

    /**
     * Writes the files, or if anything is in their way, none of them.
     *
     * @return the scene's own Java file
     */
    public Path write() throws IOException {
        NewFiles.write(folder, files);
        return folder.resolve(scene.file());
    }

    /** Where the project's test looks for its picture, which is still to be rendered. */
    public Path picture() {
        return folder.resolve(picture);
    }
}
