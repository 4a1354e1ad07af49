package easel.conformance.cli;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import easel.common.HeldFiles;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * An English Windows computer with two drives, a JDK and Maven. It stays in the user's cache folder between runs, and
 * {@code src/test/wine/set-up} downloads its parts.
 */
final class Wine implements AutoCloseable {
    private static final String USER = "José Núñez";
    /** On arm64, every instruction is emulated. */
    private static final Duration PATIENCE = Duration.ofHours(3);

    private static final Charset PIPES = Charset.forName("windows-1252");

    /** Those that cost least under emulation. Without the first, Wine makes every JVM print warnings. */
    private static final String JVM_OPTIONS = "-XX:ActiveProcessorCount=2 -XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
            + " -XX:-UsePerfData -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote";

    final Path driveC;
    final Path driveD;
    final Path home;
    /** What the next programs get, beside the test's own environment. {@code TEST_TMP} is their temporary folder. */
    final Map<String, String> environment = new HashMap<>();

    private final Path cache;
    private final Path prefix;
    private final Path programs;

    /** A program that has been started, and the file that has all its output. */
    record Program(Process process, Path log) {
        String output() throws IOException {
            return new String(Files.readAllBytes(log), PIPES).replace("\r\n", "\n");
        }

        void awaitOutput(String text) throws IOException, InterruptedException {
            long deadline = System.nanoTime() + PATIENCE.toNanos();
            while (!output().contains(text) && process.isAlive() && System.nanoTime() < deadline) {
                Thread.sleep(500);
            }
            assertThat(output()).contains(text);
        }

        /** Waits for the end, and gives the output. */
        String finish(int status) throws IOException, InterruptedException {
            assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                    .as("it ends; see %s", log)
                    .isTrue();
            assertThat(process.exitValue()).as(output()).isEqualTo(status);
            return output();
        }
    }

    Wine(Map<String, String> display) throws IOException, InterruptedException {
        String caches = System.getenv().getOrDefault("XDG_CACHE_HOME", System.getProperty("user.home") + "/.cache");
        cache = Path.of(caches, "easel", "wine");
        Path setUp = Checkout.locate().root().resolve("tools/conformance/src/test/wine/set-up");
        Path log = Files.createDirectories(cache).resolve("set-up.log");
        System.out.println("Setting up Wine in " + cache + ". The first time, this downloads about 500 MB.");
        onLinux(cache, log, List.of(setUp.toString(), cache.toString())).finish(0);

        programs = cache.resolve("programs").toRealPath();
        prefix = cache.resolve("computer");
        driveC = prefix.resolve("drive_c");
        driveD = prefix.resolve("drive_d");
        home = driveC.resolve("users").resolve(USER);
        environment.putAll(display);
        environment.put("WINEPREFIX", prefix.toString());
        environment.put("WINELOADER", programs.resolve("wine64").toString());
        environment.put("WINESERVER", programs.resolve("wineserver64").toString());
        // These three would offer downloads, and write into the user's own menus.
        environment.put("WINEDLLOVERRIDES", "mscoree=;mshtml=;winemenubuilder.exe=d");
        environment.put("WINEDEBUG", "-all");
        environment.put("WINEPATH", "T:\\jdk\\bin;T:\\maven\\bin");
        environment.put("USER", USER);
        environment.put("LC_ALL", "C.UTF-8");
        environment.put("JAVA_TOOL_OPTIONS", JVM_OPTIONS);
        // Wine's cmd finds nothing in the loop with which mvn.cmd looks for this jar.
        environment.put("CLASSWORLDS_JAR", "T:\\maven\\boot\\*");
        // Linux's Maven has filled the repository, perhaps from a mirror that this one does not know.
        environment.put("MAVEN_ARGS", "--offline -Daether.enhancedLocalRepository.trackingFilename=untracked");
    }

    /** Replaces the computer with a new one. */
    void install() throws IOException, InterruptedException {
        close();
        HeldFiles.deleteTree(prefix);
        Files.createDirectories(driveD);
        start(prefix, "wineboot", "--init").finish(0);
        Files.createSymbolicLink(prefix.resolve("dosdevices/d:"), driveD);
        // Java cannot follow a link to a place that is on none of the drives.
        Files.createSymbolicLink(prefix.resolve("dosdevices/r:"), Path.of(System.getProperty("localRepository")));
        Files.createSymbolicLink(prefix.resolve("dosdevices/t:"), cache);
    }

    /** Runs a line in cmd, as a user would type it. It goes through a file, since Wine would add quotes to it. */
    Program type(Path folder, String line) throws IOException {
        Path script = Files.createTempFile(driveC, "typed", ".cmd");
        Files.writeString(script, "@echo off\r\nif defined TEST_TMP set \"TMP=%TEST_TMP%\"\r\n%LINE%\r\n");
        environment.put("LINE", line);
        System.out.println(nameOf(folder) + "> " + line);
        return start(folder, "cmd", "/c", nameOf(script));
    }

    /** What Windows calls a file. */
    String nameOf(Path file) {
        String name = file.startsWith(driveD) ? "D:/" + driveD.relativize(file) : "C:/" + driveC.relativize(file);
        return name.replace('/', '\\');
    }

    private Program start(Path folder, String... command) throws IOException {
        List<String> line = new ArrayList<>(List.of(command));
        line.add(0, programs.resolve("wine64").toString());
        return onLinux(folder, Files.createTempFile(prefix, "output", ".log"), line);
    }

    /** The output goes to a file, since Wine's services would hold a pipe open. */
    private Program onLinux(Path folder, Path log, List<String> command) throws IOException {
        ProcessBuilder program = new ProcessBuilder(command).directory(folder.toFile());
        if (!environment.isEmpty()) {
            program.environment()
                    .keySet()
                    .removeAll(List.of("JAVA_HOME", "MAVEN_OPTS", "EASEL_GL", "TERM", "WAYLAND_DISPLAY"));
            program.environment().putAll(environment);
        }
        program.redirectInput(new File("/dev/null")).redirectErrorStream(true).redirectOutput(log.toFile());
        return new Program(program.start(), log);
    }

    /** Ends every program on this computer, and on no other of Wine's. */
    @Override
    public void close() throws IOException {
        for (String option : List.of("--kill", "--wait")) {
            List<String> server = List.of(programs.resolve("wineserver64").toString(), option);
            onLinux(cache, cache.resolve("server.log"), server).process.onExit().join();
        }
    }
}
