package easel.cli;

import easel.build.Checkout;
import easel.build.check.Check;
import easel.build.check.Limits;
import easel.build.check.Platform;
import easel.build.check.Report;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code easel check}. */
@Command(
        name = "check",
        description =
                "Builds and renders scenes on both backends, compares them, and writes a report. Says whether an exercise is solved.")
final class CheckCommand implements Callable<Integer> {
    private static final int MOST_SECONDS = 240;

    @Spec
    CommandSpec command;

    @Parameters(
            paramLabel = "SAMPLE",
            description =
                    "A sample's name, or a folder or zip, which stands for every scene below it (default: samples).")
    List<String> samples = List.of();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "The report's folder (default: target/check). Only files that Easel wrote are replaced.")
    @Nullable
    Path output;

    @Option(
            names = "--update",
            description = "Writes reference.png where it is missing or differs. The old one is kept.")
    boolean update;

    @Option(
            names = "--solution",
            paramLabel = "FOLDER",
            description = "Marks: compares every scene tightly with this one, at several times and views.")
    @Nullable
    String solution;

    @Option(
            names = "--reference",
            paramLabel = "FILE.png",
            description = "Compares every scene with this picture, as loosely as two GPUs need, and not with its own.")
    @Nullable
    Path reference;

    @Option(names = "--backend", paramLabel = "desktop|browser", description = "Checks on this backend only.")
    @Nullable
    Platform backend;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "For a scene's constructor and frames on one backend (default: ${DEFAULT-VALUE}).")
    int seconds = 60;

    @Option(
            names = "--memory-limit",
            paramLabel = "MB",
            description = "For a scene's process. Half of it is Java's heap (default: ${DEFAULT-VALUE}).")
    int megabytes = 2048;

    @Option(
            names = {"-j", "--jobs"},
            paramLabel = "N",
            description = "How many scenes at once (default: one to a core, as memory allows).")
    @Nullable
    Integer jobs;

    @Option(names = "--fresh", description = "Forgets earlier checks of these scenes, and so runs them all again.")
    boolean fresh;

    @Override
    public Integer call() throws IOException, InterruptedException {
        // A browser is given up on after five minutes in any case.
        require(seconds >= 1 && seconds <= MOST_SECONDS, "--time-limit must be from 1 to " + MOST_SECONDS + ".");
        require(
                megabytes >= Limits.FEWEST_MEGABYTES,
                "--memory-limit must be " + Limits.FEWEST_MEGABYTES + " or more.");
        require(jobs == null || jobs >= 1, "--jobs must be 1 or more.");
        require(
                reference == null || !update,
                "--update replaces each scene's own reference, so leave out --reference.");
        require(
                solution == null || (reference == null && !update),
                "--solution takes the place of references, so leave out --reference and --update.");
        require(
                solution == null || backend != Platform.BROWSER,
                "--solution compares on the desktop, so leave out --backend browser.");
        Checkout checkout = Checkout.locate();
        Limits limits = new Limits(seconds, megabytes);
        Check.Options options = new Check.Options(
                output == null ? checkout.root().resolve("target").resolve("check") : output,
                backend == null ? EnumSet.noneOf(Platform.class) : EnumSet.of(backend),
                limits,
                jobs == null ? Check.usualJobs(limits) : jobs,
                fresh,
                update,
                reference,
                solution);
        PrintWriter out = command.commandLine().getOut();
        Report report =
                new Check(checkout, samples, options).run(command.commandLine().getErr()::println);
        report.lines().forEach(out::println);
        report.write(out::println);
        return report.isFine() ? Easel.FINE : Easel.FAULT;
    }

    private void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new ParameterException(command.commandLine(), otherwise);
        }
    }
}
