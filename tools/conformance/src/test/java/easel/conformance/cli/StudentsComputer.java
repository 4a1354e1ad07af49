package easel.conformance.cli;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import easel.testing.ChildProcess;
import easel.testing.ChildProcess.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A clone of the checkout as it is now, committed or not, and a local Maven repository with no Easel in it. The rest of
 * that repository is links into the user's, and the user's settings apply, so nothing is downloaded twice.
 */
final class StudentsComputer {
    static final String CLONE = "mon dépôt";

    private static final String JAVA_HOME = System.getProperty("java.home");

    final Path clone;
    final Path repository;

    StudentsComputer(Path folder) throws IOException, InterruptedException {
        clone = folder.resolve(CLONE);
        repository = Files.createDirectories(folder.resolve("repository"));
        try (Stream<Path> groups = Files.list(Path.of(System.getProperty("localRepository")))) {
            for (Path group : groups.filter(group -> !group.endsWith("easel")).toList()) {
                Files.createSymbolicLink(repository.resolve(group.getFileName()), group);
            }
        }
        Path origin = folder.resolve("origin.git");
        String history = "--git-dir=" + origin;
        String files = "--work-tree=" + Checkout.locate().root();
        git("init", "--bare", origin.toString());
        git(history, files, "-c", "core.compression=0", "add", "--all");
        git(history, files, "-c", "user.name=student01", "-c", "user.email=", "commit", "--message=All of it");
        git("clone", origin.toUri().toString(), clone.toString());
        goOnline();
    }

    static void git(String... arguments) throws IOException, InterruptedException {
        // Under a git hook, these would name the user's own repository.
        List<String> command =
                new ArrayList<>(List.of("env", "-u", "GIT_DIR", "-u", "GIT_INDEX_FILE", "-u", "GIT_WORK_TREE", "git"));
        command.addAll(List.of(arguments));
        Result result = ChildProcess.start(
                        Map.of("GIT_CONFIG_GLOBAL", "/dev/null", "GIT_CONFIG_NOSYSTEM", "1"), command)
                .finish();
        assertThat(result.status()).as(result.err()).isZero();
    }

    /** From now on, the clone's Maven fails if it needs anything that it does not have. */
    void goOffline() throws IOException {
        Files.write(clone.resolve(".mvn/maven.config"), List.of(repositoryOption(), "--offline"));
    }

    void goOnline() throws IOException {
        Files.write(clone.resolve(".mvn/maven.config"), List.of(repositoryOption()));
    }

    private String repositoryOption() {
        return "-Dmaven.repo.local=" + repository;
    }

    Path installed(String artifact) {
        return repository.resolve("easel").resolve(artifact);
    }

    /** Starts a launcher in the plain C locale, where Java by itself cannot open a file with an accent in its name. */
    static ChildProcess launch(Path launcher, Object... arguments) throws IOException {
        return ChildProcess.start(
                Map.of("LC_ALL", "C", "JAVA_HOME", JAVA_HOME),
                Stream.concat(Stream.of(launcher), Stream.of(arguments))
                        .map(String::valueOf)
                        .toList());
    }

    Result easel(Object... arguments) throws IOException, InterruptedException {
        return launch(clone.resolve("easel"), arguments).finish();
    }

    /** Starts Maven on a project, from another folder. */
    ChildProcess maven(Path project, Map<String, String> environment, String... goals) throws IOException {
        List<String> command =
                new ArrayList<>(List.of("mvn", "-B", "-ntp", repositoryOption(), "-f", project.toString()));
        // The default, whatever the user's MAVEN_OPTS say.
        command.add("-Dmaven.compiler.useIncrementalCompilation=true");
        command.addAll(List.of(goals));
        Map<String, String> all = new HashMap<>(environment);
        all.put("JAVA_HOME", JAVA_HOME);
        return ChildProcess.start(all, command);
    }

    /** JUnit would warn of each link that it deletes. */
    void removeLinks() throws IOException {
        try (Stream<Path> groups = Files.list(repository)) {
            for (Path link : groups.filter(Files::isSymbolicLink).toList()) {
                Files.delete(link);
            }
        }
    }
}
