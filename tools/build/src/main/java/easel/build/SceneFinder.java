package easel.build;

import easel.common.RelativeNames;
import easel.gl.Spelling;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Finds scenes by looking in folders. There is no list of them anywhere.
 *
 * @param samples the folder below which scenes can be found by name
 */
public record SceneFinder(Path samples) {
    /** Every sample, in the order of their folders. A file that cannot be read is passed over. */
    public List<SceneSource> all() throws IOException {
        return SceneSurvey.of(samples).scenes();
    }

    /** The samples of the course itself, which are those in the weeks' folders. None may go missing. */
    public List<SceneSource> course() throws IOException {
        Predicate<Path> inCourse = inCourse();
        SceneSurvey survey = SceneSurvey.of(samples, inCourse);
        survey.strays().forEach((path, reason) -> {
            if (inCourse.test(path)) {
                throw new BuildException(reason);
            }
        });
        return survey.scenes();
    }

    /**
     * The scene that the user means by a sample's name, a folder, a Java file, or a shader that is written for Shadertoy.
     *
     * @throws BuildException if that is no scene, or could be several
     */
    public SceneSource find(String sample) throws IOException {
        Path path = asPath(sample);
        List<SceneSource> scenes = sample.isEmpty() ? List.of() : at(path);
        if (scenes.isEmpty()) {
            scenes = named(sample);
        }
        if (scenes.size() > 1) {
            throw new BuildException("\"" + sample + "\" could be any of these scenes. Give the path of one:\n  "
                    + scenes.stream().map(scene -> scene.file().toString()).collect(Collectors.joining("\n  ")));
        }
        if (scenes.isEmpty()) {
            throw new BuildException(whyNot(sample, path));
        }
        return scenes.get(0);
    }

    /** Every scene in and below a folder, or else the one that {@link #find} gives. */
    public SceneSurvey below(String sample) throws IOException {
        Path path = asPath(sample);
        if (!sample.isEmpty() && Files.isDirectory(path)) {
            SceneSurvey survey = SceneSurvey.of(path);
            if (!survey.scenes().isEmpty() || !survey.strays().isEmpty()) {
                return survey;
            }
        }
        return new SceneSurvey(List.of(find(sample)), new TreeMap<>(), Set.of());
    }

    /**
     * The one scene that there is, for a project's goals.
     *
     * @throws BuildException if there is none, or several
     */
    public SceneSource only() throws IOException {
        List<SceneSource> scenes = all();
        if (scenes.isEmpty()) {
            throw new BuildException(
                    "There is no scene below " + samples
                            + ". A scene is a .java file with a class that implements Scene.\nTry: put one there, in the folder of its package.");
        }
        if (scenes.size() > 1) {
            throw new BuildException("There are several scenes below " + samples + ".\nTry: choose one with "
                    + scenes.stream().map(scene -> "-Dscene=" + scene.name()).collect(Collectors.joining(" or ")));
        }
        return scenes.get(0);
    }

    /** A sample of the course keeps its name, whatever students call their own scenes. */
    private List<SceneSource> named(String name) throws IOException {
        Predicate<Path> hasName = file -> (SceneSource.isJava(file) || LoneShader.isFragment(file))
                && plain(SceneSource.simpleName(file)).equals(plain(name));
        SceneSurvey survey = SceneSurvey.of(samples, hasName);
        List<SceneSource> scenes = survey.scenes();
        survey.strays().forEach((path, reason) -> {
            if (scenes.isEmpty() && hasName.test(path)) {
                throw new BuildException(reason);
            }
        });
        if (scenes.size() < 2) {
            return scenes;
        }
        Predicate<Path> inCourse = inCourse();
        List<SceneSource> ofCourse =
                scenes.stream().filter(scene -> inCourse.test(scene.file())).toList();
        return ofCourse.isEmpty() ? scenes : ofCourse;
    }

    /** Tells whether a file below the samples' folder, by its real path, is in one of the weeks' folders. */
    public Predicate<Path> inCourse() throws IOException {
        Path root = samples.toRealPath();
        return file -> isInCourse(root, file);
    }

    static boolean isInCourse(Path samples, Path file) {
        return RelativeNames.of(samples, file).startsWith("week");
    }

    private String whyNot(String sample, Path path) throws IOException {
        String ofShader = Files.isRegularFile(path) ? LoneShader.whyNot(path) : null;
        if (ofShader != null) {
            return ofShader;
        }
        if (!sample.isEmpty() && Files.exists(path)) {
            return "There is no scene in " + path + ". A scene is a .java file with a class that implements Scene.\n"
                    + "Try: give the folder that directly holds that file, or a name from \"easel list\".";
        }
        List<String> names = all().stream().map(SceneSource::name).toList();
        return "There is no sample or folder \"" + sample + "\". " + Spelling.suggest(sample, names)
                + "\nTry: \"easel list\" shows the samples.";
    }

    /** The path that the user means, whichever slashes it has. */
    public static Path asPath(String sample) {
        try {
            Path path = Path.of(sample);
            return Files.exists(path) ? path : Path.of(sample.replace('\\', '/'));
        } catch (InvalidPathException e) {
            throw new BuildException("\"" + sample + "\" cannot be a path here: " + e.getReason() + ".", e);
        }
    }

    /** A scene's own files, by their names from its folder. A subfolder with a scene of its own is no part of it. */
    public static SortedMap<String, Path> filesOf(SceneSource scene) throws IOException {
        if (scene.isShader()) {
            return LoneShader.filesOf(scene);
        }
        SortedMap<String, Path> files = FileTree.list(scene.folder(), folder -> !holdsScene(folder));
        for (Path file : files.values()) {
            if (SceneSource.isJava(file)) {
                SceneSource.refuseIfTooLong(file);
            }
        }
        return files;
    }

    /** Whether a Java scene lies directly in a folder. A file that is no text stops only the builds that use it. */
    static boolean holdsScene(Path folder) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "[!.]*.java")) {
            for (Path file : files) {
                if (Files.isRegularFile(file) && isScene(file)) {
                    return true;
                }
            }
            return false;
        }
    }

    private static boolean isScene(Path file) throws IOException {
        try {
            return SceneSource.read(file) != null;
        } catch (BuildException noText) {
            return false;
        }
    }

    /** The scenes directly in a folder, or the one in a file. Beside a Java scene, shaders are that scene's. */
    public static List<SceneSource> at(Path path) throws IOException {
        List<Path> files = new ArrayList<>();
        if (Files.isDirectory(path)) {
            try (DirectoryStream<Path> children = Files.newDirectoryStream(path)) {
                children.forEach(files::add);
            }
        } else {
            files.add(path);
        }
        files.removeIf(file ->
                !Files.isRegularFile(file) || file.getFileName().toString().startsWith("."));
        files.sort(Comparator.naturalOrder());
        List<SceneSource> scenes = new ArrayList<>();
        for (Path file : files) {
            SceneSource scene = SceneSource.read(file);
            if (scene != null) {
                scenes.add(scene);
            }
        }
        if (!scenes.stream().allMatch(SceneSource::isShader)) {
            scenes.removeIf(SceneSource::isShader);
        }
        return scenes;
    }

    /** {@code HelloTriangle} and {@code hellotriangle} are as good as {@code hello-triangle}. */
    private static String plain(String name) {
        return FileTree.composed(name).replace("-", "").toLowerCase(Locale.ROOT);
    }
}
