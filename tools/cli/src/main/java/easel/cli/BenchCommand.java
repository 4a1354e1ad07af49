package easel.cli;

import easel.common.ChildJvm;
import easel.launcher.Launcher;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code easel bench}. The benchmarks are a module of their own, so that nobody else downloads their peers. */
@Command(name = "bench", description = "Runs the benchmarks, beside hand-written GL and other libraries.")
final class BenchCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "NAME", description = "Runs only these, such as desktop-draws or browser-draws.")
    List<String> names = new ArrayList<>();

    @Option(names = "--json", description = "Prints one JSON object for each row.")
    boolean json;

    @Override
    public Integer call() throws IOException, InterruptedException {
        MavenBuild maven = MavenBuild.of("bench");
        command.commandLine().getErr().println("Building the benchmarks...");
        maven.run("The benchmarks did not build", "tools/bench", "package");
        Path built = maven.root().resolve("tools/bench/target/launcher");
        ProcessBuilder java = ChildJvm.plain(
                built.resolve("classes") + File.pathSeparator + Files.readString(built.resolve("classpath")),
                "easel.bench.Benchmarks");
        java.command().addAll(names);
        if (json) {
            java.command().add("--json");
        }
        return Launcher.run(java.inheritIO());
    }
}
