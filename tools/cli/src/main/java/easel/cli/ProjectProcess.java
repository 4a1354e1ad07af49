package easel.cli;

import easel.common.ChildJvm;
import java.nio.file.Path;
import java.util.List;

/**
 * The easel command, as the Maven plugin and the JUnit helper start it for a standalone project. It gets a process of
 * its own, since on macOS only a JVM's first thread may open a context, and a driver's crash must not end its caller.
 */
public final class ProjectProcess {
    private ProjectProcess() {}

    /** The process, ready to start. It takes the project that it works on from its working folder. */
    public static ProcessBuilder of(Path project, List<String> arguments) {
        ProcessBuilder java = ChildJvm.of(Easel.class).directory(project.toFile());
        if (!arguments.get(0).equals("run") && !arguments.contains("--serve")) {
            // A job this short ends before the optimizing compiler has earned back its work.
            java.command().add(1, "-XX:TieredStopAtLevel=1");
        }
        java.command().addAll(arguments);
        return java;
    }
}
