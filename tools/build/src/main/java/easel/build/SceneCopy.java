package easel.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import easel.shaders.source.ShaderNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** A scene's files under a new name, ready to be written into a student's folder. */
public final class SceneCopy {

    private final SortedMap<String, byte[]> files = new TreeMap<>();
    private final SortedMap<String, byte[]> imported = new TreeMap<>();
    private final SceneRenaming renaming;
    private final String mainFile;
    private boolean hasTasks;

    /**
     * Reads a scene's whole folder. Its reference picture stays behind, since the copy is there to be changed.
     *
     * @param title what the copy's class is named after, such as {@code my scene}
     * @param starter whether its exercises become tasks
     */
    public SceneCopy(SceneSource scene, String title, boolean starter) throws IOException {
        this(
                scene,
                new Handout(SceneFinder.filesOf(scene), new TreeMap<>(), new TreeMap<>(), List.of(), List.of()),
                title,
                starter);
    }

    /** The same, with only some of its files. */
    public SceneCopy(SceneSource scene, Handout handout, String title, boolean starter) throws IOException {
        SortedMap<String, String> sources = new TreeMap<>();
        for (Map.Entry<String, Path> file : handout.own().entrySet()) {
            // An include may have any ending.
            if (SceneSource.isJava(file.getValue())
                    || ShaderNames.isGlsl(file.getKey())
                    || handout.sources().contains(file.getValue().toRealPath())) {
                String place = file.getValue().toString();
                String text = SceneSource.text(file.getValue());
                String solved = Exercises.solved(place, text);
                String chosen = starter ? Exercises.starter(place, text) : solved;
                hasTasks |= !chosen.equals(solved);
                sources.put(file.getKey(), chosen);
            } else if (!file.getKey().matches("reference(-old-\\w+)?\\.png")) {
                files.put(file.getKey(), Files.readAllBytes(file.getValue()));
            }
        }
        for (Map.Entry<String, Path> file : handout.imported().entrySet()) {
            Path path = file.getValue();
            boolean withTasks = starter && handout.sources().contains(path.toRealPath());
            imported.put(
                    file.getKey(),
                    withTasks
                            ? Exercises.starter(path.toString(), SceneSource.text(path))
                                    .getBytes(UTF_8)
                            : Files.readAllBytes(path));
        }
        renaming = new SceneRenaming(
                scene, title, sources.values(), handout.imported().keySet());
        mainFile = scene.isShader() ? String.valueOf(scene.file().getFileName()) : renaming.className() + ".java";
        sources.forEach((name, text) -> {
            String renamed = name.endsWith(".java") ? renaming.applyTo(text) : text;
            files.put(scene.file().endsWith(name) ? mainFile : name, renamed.getBytes(UTF_8));
        });
    }

    /** Adds files to the copy's folder, by their names. */
    public SceneCopy with(Map<String, byte[]> more) {
        files.putAll(more);
        return this;
    }

    /** Whether any solution was turned into a task. */
    public boolean hasTasks() {
        return hasTasks;
    }

    /**
     * Writes the files, or if anything is in their way, none of them.
     *
     * @return the scene's own file
     */
    public Path writeInto(Path folder) throws IOException {
        NewFiles.write(folder, files);
        return in(folder).file();
    }

    /** The copy's contents, by their names from its folder. */
    SortedMap<String, byte[]> files() {
        return files;
    }

    /** The contents of the shared packages' files, by their full names. Only a project takes them along. */
    SortedMap<String, byte[]> imported() {
        return imported;
    }

    /** The copy's package; empty if the original has none. */
    String javaPackage() {
        return renaming.javaPackage();
    }

    /** The scene that the copy is, once it is in a folder. */
    SceneSource in(Path folder) {
        return new SceneSource(folder.resolve(mainFile), javaPackage(), "");
    }
}
