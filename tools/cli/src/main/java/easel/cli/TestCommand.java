package easel.cli;

import easel.launcher.Launcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code easel test}. */
@Command(name = "test", description = "Sets up what the tests need, then runs every check and test with Maven.")
final class TestCommand implements Callable<Integer> {
    private static final List<String> ONLY_WINE = List.of(
            "-Dquick",
            "-pl",
            "tools/conformance",
            "-am",
            "-Dtest=WineSuite",
            "-Dsurefire.failIfNoSpecifiedTests=false");

    @Spec
    CommandSpec command;

    @Option(names = "--wine", description = "Instead, runs the main commands on a Windows JDK, under Wine.")
    boolean wine;

    @Option(
            names = "--all-browsers",
            description = "Renders every sample in Firefox and WebKit too, and not only a few.")
    boolean allBrowsers;

    @Parameters(paramLabel = "MAVEN-OPTION", description = "Passed on to mvn verify. Write -- before the first.")
    List<String> mavenOptions = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path root = MavenBuild.of("test").root();
        TestPackages.provide(
                wine ? TestPackages.forWine() : List.of(), command.commandLine().getErr());
        ProcessBuilder maven = Launcher.maven(root, "--no-transfer-progress", "verify");
        if (wine) {
            maven.command().addAll(ONLY_WINE);
        }
        if (allBrowsers) {
            maven.command().add("-Deasel.allBrowsers=true");
        }
        maven.command().addAll(mavenOptions);
        return Launcher.run(maven.inheritIO()) == 0 ? Easel.FINE : Easel.FAULT;
    }
}
