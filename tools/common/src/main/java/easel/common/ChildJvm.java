package easel.common;

import easel.gl.Exam;
import java.io.BufferedReader;
import java.io.File;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Another JVM on this one's classes, for work that may crash or hang. It leaves no crash logs behind. */
public final class ChildJvm {
    private ChildJvm() {}

    /** The process, ready for its arguments. */
    public static ProcessBuilder of(Class<?> main) {
        ProcessBuilder java = plain(classPath(main), main.getName());
        java.command()
                .addAll(
                        1,
                        List.of(
                                "-XX:+UseSerialGC",
                                "-XX:MaxRAMPercentage=50",
                                "-XX:-UsePerfData",
                                "-XX:+SuppressFatalErrorMessage",
                                "-D" + Exam.PROPERTY + "=" + Exam.isOn(),
                                "-Djoml.nounsafe"));
        // Among the launcher's settings for LWJGL is where it has put the native libraries.
        System.getProperties().stringPropertyNames().stream()
                .filter(name -> name.startsWith("org.lwjgl."))
                .forEach(name -> java.command().add(1, "-D" + name + "=" + System.getProperty(name)));
        String archive = System.getProperty("easel.classArchive");
        if (archive != null) {
            // The JVM would write notes about the archive to standard output.
            java.command()
                    .addAll(
                            1,
                            List.of(
                                    "-XX:SharedArchiveFile=" + archive,
                                    "-Deasel.classArchive=" + archive,
                                    "-Xlog:disable"));
        }
        String system = System.getProperty("os.name");
        if (system.startsWith("Mac")) {
            java.command().add(1, "-XstartOnFirstThread"); // Only that thread may open a context.
        } else if (system.equals("Linux")) {
            // Else a crashing JVM closes its own class files, which the report of a driver's crash still needs.
            java.command().addAll(1, List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:-DumpPrivateMappingsInCore"));
        }
        // By its path, since a JVM cannot start in a folder that has been replaced, as by git stash.
        File folder = new File(System.getProperty("user.dir"));
        return java.directory(folder.isDirectory() ? folder : null);
    }

    /** A JVM with the default settings, on any classes. */
    public static ProcessBuilder plain(String classPath, String mainClass) {
        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // From JDK 24 on, LWJGL draws warnings without these.
                "--enable-native-access=ALL-UNNAMED",
                "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
                mainClass);
        java.environment().put("CLASSPATH", classPath);
        return java;
    }

    /**
     * In the child: passes on the lines that {@link Supervisor#send} sends, from a thread of its own. They end when the
     * parent does, however that happens, and {@code atEnd} must then end this process too.
     */
    public static void followParent(Consumer<String> lines, Runnable atEnd) {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        System.setIn(InputStream.nullInputStream());
        Daemons.start("parent's lines", () -> {
            try {
                input.lines().forEach(lines);
            } finally {
                atEnd.run();
            }
        });
    }

    /** Under Maven, Easel's jars are in a class loader of their own and not on the JVM's class path. */
    private static String classPath(Class<?> main) {
        if (main.getClassLoader() instanceof URLClassLoader loader) {
            return Arrays.stream(loader.getURLs())
                    .map(url -> Path.of(URI.create(url.toString())).toString())
                    .collect(Collectors.joining(File.pathSeparator));
        }
        return System.getProperty("java.class.path");
    }
}
