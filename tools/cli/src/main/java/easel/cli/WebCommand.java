package easel.cli;

import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.SceneBuilder;
import easel.build.SceneFinder;
import easel.build.SceneSurvey;
import easel.build.publish.Page;
import easel.build.publish.WebExport;
import easel.build.publish.WebExport.Form;
import easel.build.script.ScriptCache;
import easel.build.serve.FolderServer;
import easel.build.serve.LiveServer;
import easel.build.serve.Preview;
import easel.site.CourseSite;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code easel web}. */
@Command(
        name = "web",
        description =
                "Writes one scene's web page, DIR/index.html. With several scenes, writes a gallery, and with none, the course site.")
final class WebCommand implements Callable<Integer> {
    static final int USUAL_PORT = 8080;

    private static final int HIGHEST_PORT = 65535;

    @Spec
    CommandSpec command;

    @Parameters(
            paramLabel = "SAMPLE",
            hideParamSyntax = true,
            description = "A sample's name, or a folder with scenes in or below it.")
    List<String> samples = List.of();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder to write. Only files that Easel wrote are replaced or removed.")
    Path output = Path.of("");

    @Option(names = "--single-file", description = "Puts everything in index.html, which then opens on a double click.")
    boolean singleFile;

    @Option(
            names = "--with-course",
            description = "Adds the notes, the manual, the API and the course's sources to a gallery.")
    boolean withCourse;

    @Option(
            names = "--serve",
            description =
                    "Then serves it to this computer. One scene gets live reload, and errors that name their Java line.")
    boolean serve;

    @Option(
            names = "--debug",
            description =
                    "Writes the larger development page, which captures a frame on F9 or Command+9, explains a blank one, and holds the scene's Java.")
    boolean debug;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port to serve on, if it is free (default: ${DEFAULT-VALUE}).")
    int port = USUAL_PORT;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "How long a scene may take over the frames for its poster (default: ${DEFAULT-VALUE}).")
    int timeLimit = 60;

    @Override
    public Integer call() throws IOException, InterruptedException {
        checkUsage();
        return samples.size() == 1 && !withCourse && !holdsGallery(samples.get(0)) ? writePage() : writeSite();
    }

    /** Whether a name is that of a folder with no scene of its own, but with some below it. */
    private static boolean holdsGallery(String name) throws IOException {
        File folder = new File(name);
        if (!folder.isDirectory()) {
            return false;
        }
        Path real = folder.toPath().toRealPath();
        return SceneFinder.at(real).isEmpty() && !SceneSurvey.of(real).scenes().isEmpty();
    }

    private int writeSite() throws IOException, InterruptedException {
        if (singleFile || debug) {
            throw new ParameterException(
                    command.commandLine(),
                    (debug ? "--debug" : "--single-file") + " is for one scene's page, and this would be a site."
                            + "\nTry: name one SAMPLE.");
        }
        PrintWriter err = command.commandLine().getErr();
        CourseSite.Outcome site = new CourseSite(Checkout.locate(), Duration.ofSeconds(timeLimit), err::println)
                .build(samples, samples.isEmpty() || withCourse, output);
        command.commandLine().getOut().println(output.resolve(Page.INDEX));
        command.commandLine().getOut().println("  " + site.summary());
        if (!site.published().isEmpty()) {
            command.commandLine()
                    .getOut()
                    .println("These names and files will be public. To change a name, rename its folder or its class:");
            site.published().forEach(line -> command.commandLine().getOut().println("  " + line));
        }
        if (!site.leftOut().isEmpty()) {
            err.println("The site was written without these:");
            site.leftOut().forEach(fault -> err.println(fault.indent(2).stripTrailing()));
        }
        if (serve) {
            try (FolderServer server = FolderServer.start(output, port, Map.of())) {
                serveUntilStopped(server.address(), command.commandLine());
            }
        }
        return site.leftOut().isEmpty() ? Easel.FINE : Easel.FAULT;
    }

    private int writePage() throws IOException, InterruptedException {
        PrintWriter out = command.commandLine().getOut();
        PrintWriter err = command.commandLine().getErr();
        BuiltScene scene = new SceneBuilder(Checkout.locate(), err::println).build(samples.get(0));
        ScriptCache scripts = scripts(err);
        Form form = singleFile ? Form.SINGLE_FILE : debug ? Form.DEBUG : Form.FOLDER;
        List<String> report =
                WebExport.publish(scene, output, form, Duration.ofSeconds(timeLimit), scripts, err::println);
        out.println(output.resolve(Page.INDEX));
        report.forEach(out::println);
        if (serve) {
            err.println("Preparing live reload...");
            try (LiveServer server = new LiveServer(Checkout.locate(), scene, output, port, err::println)) {
                serveUntilStopped(server.address(), command.commandLine());
            }
        }
        return Easel.FINE;
    }

    /** Serves a page that has been written, until the process is stopped. */
    static void serve(BuiltScene scene, Path folder, int port, ScriptCache scripts, CommandLine commandLine)
            throws IOException, InterruptedException {
        try (FolderServer server = Preview.serve(scene, folder, port, scripts)) {
            serveUntilStopped(server.address(), commandLine);
        }
    }

    private static void serveUntilStopped(URI address, CommandLine commandLine) throws InterruptedException {
        commandLine.getOut().println(address);
        commandLine.getErr().println("Open that address in a browser. Ctrl-C stops the server.");
        new CountDownLatch(1).await();
    }

    /** The checkout's scripts, with a word of progress for each that has to be compiled. */
    static ScriptCache scripts(PrintWriter progress) {
        return new ScriptCache(
                Checkout.locate().cache(),
                flavor -> progress.println("Compiling the " + flavor.name().toLowerCase(Locale.ROOT) + " script..."));
    }

    private void checkUsage() {
        if (timeLimit < 1) {
            throw new ParameterException(command.commandLine(), "--time-limit must be at least 1.");
        }
        if (singleFile && debug) {
            throw new ParameterException(
                    command.commandLine(), "--debug needs a folder for its sources, so leave out --single-file.");
        }
        if (port < 0 || port > HIGHEST_PORT) {
            throw new ParameterException(command.commandLine(), "--port must be from 0 to " + HIGHEST_PORT + ".");
        }
    }
}
