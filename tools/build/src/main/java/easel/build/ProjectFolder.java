package easel.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import easel.common.Fingerprint;
import easel.common.StreamCharsets;
import easel.common.WholeFile;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A standalone Maven project. Only Maven can tell which jars its pom leads to, so each of the plugin's goals leaves
 * their list in {@code target}. Tests, IDEs and the easel command all read that list, and run Maven if it is out of date.
 *
 * @param root the folder that holds its pom.xml
 */
public record ProjectFolder(Path root) {
    private static final Pattern DEPENDENCY = Pattern.compile("(?s)<dependency>.*?</dependency>");
    private static final String LIBRARY = "library ";
    private static final String SEARCH = "search ";
    private static final int MOST_LINES_SHOWN = 4;

    /** The project that has a folder among its sources, or null. Easel's own modules do not use the plugin. */
    static @Nullable ProjectFolder holding(Path folder) throws IOException {
        for (Path above = folder; above != null; above = above.getParent()) {
            if (above.endsWith("src/main/java")) {
                ProjectFolder project =
                        new ProjectFolder(above.resolve("../../..").normalize());
                if (Files.isRegularFile(project.pom()) && project.pomText().contains("easel-maven-plugin")) {
                    return project;
                }
            }
        }
        return null;
    }

    Path pom() {
        return root.resolve("pom.xml");
    }

    Path sources() {
        return Checkout.project(root).samples();
    }

    Path assets() {
        return Checkout.project(root).sharedAssets();
    }

    Path resources() {
        return root.resolve("src/main/resources");
    }

    /**
     * What a pom adds to the project's own folders.
     *
     * @param libraries the jars that the project's scenes may use, beside Easel's
     * @param searchFolders further folders of shared shaders
     */
    public record Additions(List<Path> libraries, List<Path> searchFolders) {}

    /** Keeps what Maven has made of the pom as it is now. */
    public void note(Additions additions) throws IOException {
        StringBuilder text = new StringBuilder(stamp());
        additions.libraries.forEach(jar -> text.append('\n').append(LIBRARY).append(jar));
        additions.searchFolders.forEach(
                folder -> text.append('\n').append(SEARCH).append(folder));
        Files.createDirectories(list().resolveSibling(""));
        WholeFile.write(list(), text.toString().getBytes(UTF_8));
    }

    /** Keeps the list of the jars that Easel itself runs on. */
    public void noteEaselsJars(List<Path> jars) throws IOException {
        Files.createDirectories(easelsList().resolveSibling(""));
        WholeFile.write(
                easelsList(),
                jars.stream()
                        .map(Path::toString)
                        .collect(Collectors.joining("\n"))
                        .getBytes(UTF_8));
    }

    /**
     * The jars that Easel itself runs on; none if they are not known. The class path of a test or an IDE will not do:
     * there, the project's version of a library replaces the one that Easel needs.
     */
    public List<Path> easelsJars() throws IOException {
        List<Path> jars = Files.isRegularFile(easelsList())
                ? Files.readAllLines(easelsList()).stream().map(Path::of).toList()
                : List.of();
        boolean ofThisEasel = false;
        for (Path jar : jars) {
            if (!Files.exists(jar)) {
                return List.of();
            }
            ofThisEasel |= Files.isSameFile(jar, Checkout.codeOf(ProjectFolder.class));
        }
        return ofThisEasel ? jars : List.of();
    }

    Additions additions() throws IOException {
        Additions noted = noted();
        if (noted == null && mayHaveAdditions()) {
            askMaven();
            noted = noted();
            if (noted == null) {
                throw new BuildException(pom() + " changed while Maven was reading it.\nTry: save it again.");
            }
        }
        return noted == null ? new Additions(List.of(), List.of()) : noted;
    }

    private @Nullable Additions noted() throws IOException {
        List<String> lines = Files.isRegularFile(list()) ? Files.readAllLines(list()) : List.of();
        if (lines.isEmpty() || !lines.get(0).equals(stamp())) {
            return null;
        }
        List<Path> jars = pathsAfter(LIBRARY, lines);
        return jars.stream().allMatch(Files::exists) ? new Additions(jars, pathsAfter(SEARCH, lines)) : null;
    }

    private static List<Path> pathsAfter(String start, List<String> lines) {
        return lines.stream()
                .filter(line -> line.startsWith(start))
                .map(line -> Path.of(line.substring(start.length())))
                .toList();
    }

    /** A pom as {@code new --project} wrote it has none, and so needs no Maven. */
    private boolean mayHaveAdditions() throws IOException {
        String pom = pomText();
        return pom.contains("<parent>")
                || pom.contains("<searchFolders>")
                || DEPENDENCY
                        .matcher(pom)
                        .results()
                        .map(dependency -> dependency.group())
                        .anyMatch(text -> !text.contains("<groupId>easel<") && !text.contains("<scope>test<"));
    }

    private void askMaven() throws IOException {
        String headline = "Maven could not list the libraries of " + pom() + ":\n";
        String advice = "\nTry: run \"mvn compile\" in that folder. If Maven cannot find Easel, first run"
                + " \"mvn -Dquick -DskipTests install\" in a checkout of Easel.";
        Process maven;
        try {
            maven = new ProcessBuilder(File.separatorChar == '\\' ? "mvn.cmd" : "mvn", "-B", "-q", "easel:libraries")
                    .directory(root.toFile())
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException missing) {
            throw new BuildException(headline + missing.getMessage() + advice);
        }
        try {
            maven.getOutputStream().close();
            String said = new String(maven.getInputStream().readAllBytes(), StreamCharsets.ofChild());
            if (maven.waitFor() != 0) {
                throw new BuildException(
                        headline + said.lines().limit(MOST_LINES_SHOWN).collect(Collectors.joining("\n")) + advice);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Maven was interrupted");
        } finally {
            maven.destroy();
        }
    }

    /** With the folder in it, a list that was copied from another computer counts as out of date. */
    private String stamp() throws IOException {
        return Fingerprint.of(root.toRealPath() + pomText());
    }

    private String pomText() throws IOException {
        return SceneSource.text(pom());
    }

    private Path easelsList() {
        return root.resolve("target/easel-class-path.txt");
    }

    private Path list() {
        return root.resolve("target/easel-libraries.txt");
    }
}
