package easel.cli;

import easel.build.ProjectFolder;
import easel.common.ChildJvm;
import easel.launcher.Launcher;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The easel command, as the Maven plugin and the JUnit helper start it for a standalone project. It gets a process of
 * its own, since on macOS only a JVM's first thread may open a context, and a driver's crash must not end its caller.
 */
public final class ProjectProcess {
    private ProjectProcess() {}

    /** The process, ready to start. It takes the project that it works on from its working folder. */
    public static ProcessBuilder of(Path project, List<String> arguments) throws IOException {
        ProcessBuilder java = ChildJvm.of(Easel.class).directory(project.toFile());
        List<Path> jars = new ProjectFolder(project).easelsJars();
        if (!jars.isEmpty()) {
            java.environment()
                    .put(
                            "CLASSPATH",
                            jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        }
        if (!Launcher.LONG_COMMANDS.contains(arguments.get(0))) {
            java.command().add(1, "-XX:TieredStopAtLevel=1");
        }
        java.command().addAll(arguments);
        return java;
    }
}
