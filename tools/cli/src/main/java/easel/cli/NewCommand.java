package easel.cli;

import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.FileList;
import easel.build.Handout;
import easel.build.ProjectCopy;
import easel.build.SceneBuilder;
import easel.build.SceneCopy;
import easel.build.SceneFinder;
import easel.build.SceneSource;
import easel.build.exercise.Attempt;
import easel.build.exercise.Copies;
import easel.desktop.PlatformException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code easel new}. */
@Command(name = "new", description = "Starts a scene of your own, as a copy of a sample. It overwrites nothing.")
final class NewCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "FOLDER", description = "Where to put it. The scene is named after this folder.")
    Path folder;

    @Option(names = "--from", paramLabel = "SAMPLE", description = "What to copy. The default is hello-triangle.")
    String sample = "hello-triangle";

    @Option(
            names = "--starter",
            description = "Turns the sample's exercises into TODOs, and copies only the files that it uses.")
    boolean starter;

    @Option(
            names = "--project",
            description = "Makes a standalone Maven project, and installs Easel in your local Maven repository for it.")
    boolean project;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Checkout checkout = Checkout.locate();
        SceneSource scene = new SceneFinder(checkout.samples()).find(sample);
        String title = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
        PrintWriter err = command.commandLine().getErr();
        if (project && scene.isShader()) {
            throw new BuildException(scene.name() + " is a shader with no Java, so it needs no Maven project."
                    + " Nothing was written.\nTry: leave out --project.");
        }
        Map<String, byte[]> record = Attempt.filesFor(checkout, scene, starter, project);
        Path file;
        if (starter || project) {
            Handout handout = starter ? Handout.starter(checkout, scene, err::println) : Handout.of(checkout, scene);
            SceneCopy copy = new SceneCopy(scene, handout, project ? ProjectCopy.withoutAccents(title) : title, starter)
                    .with(record);
            file = project ? writeProject(scene, handout, copy, err) : copy.writeInto(folder);
            list("Copied", handout.own().keySet(), err);
            list(
                    project
                            ? "Copied from shared packages"
                            : "Not copied, though the copy needs them from shared packages",
                    handout.imported().keySet(),
                    err);
            list("Left behind", handout.leftBehind(), err);
        } else {
            file = new SceneCopy(scene, title, false).with(record).writeInto(folder);
        }
        command.commandLine().getOut().println(file);
        if (!record.isEmpty()) {
            new Copies(checkout).remember(file.toAbsolutePath().resolveSibling(""));
        }
        if (project) {
            err.println("Show it with \"mvn easel:run\" in that folder. Its README.md has the other commands.");
        } else {
            err.println(
                    record.isEmpty() ? "Show it with \"easel run\" and that folder." : howToSolve(folder.toString()));
        }
        return Easel.FINE;
    }

    static String howToSolve(String folder) {
        String word = folder.contains(" ") ? "'" + folder + "'" : folder;
        return "Show it with \"easel run " + word + "\", and do its TODOs. \"easel check " + word
                + "\" says whether it is solved, and gives hints.";
    }

    private static void list(String heading, Collection<String> names, PrintWriter err) {
        if (!names.isEmpty()) {
            err.println(heading + ": " + FileList.count(names.size()));
            FileList.of(names).forEach(err::println);
        }
    }

    private Path writeProject(SceneSource original, Handout handout, SceneCopy copy, PrintWriter err)
            throws IOException, InterruptedException {
        MavenBuild maven = MavenBuild.of("new --project");
        ProjectCopy files = new ProjectCopy(original, handout, copy, folder);
        err.println("Installing Easel in your local Maven repository...");
        // With the sources, which an IDE then shows for Easel's classes.
        maven.run(
                "Nothing was written, since Easel could not be installed (the first time, that needs the network)",
                "tools/maven-plugin,tools/junit",
                "package",
                "org.apache.maven.plugins:maven-source-plugin:jar-no-fork",
                "org.apache.maven.plugins:maven-install-plugin:install");
        Path file = files.write();
        try {
            BuiltScene scene =
                    new SceneBuilder(Checkout.project(folder.toRealPath()), err::println).build(file.toString());
            new PngOutput(files.picture())
                    .write(BackendChoice.DESKTOP.render(scene, FixedFrames.USUAL_SIZE, FixedFrames.USUAL_FRAMES, err));
        } catch (BuildException | PlatformException fault) {
            err.println("warning: the project's test has no picture yet, since the scene could not be drawn:\n"
                    + fault.getMessage() + "\nOnce it can be, run \"mvn test -DupdatePictures\".");
        }
        return file;
    }
}
