package easel.maven;

import easel.build.BuildException;
import easel.build.SceneFinder;
import easel.cli.Easel;
import easel.cli.ProjectProcess;
import easel.launcher.Launcher;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.codehaus.plexus.util.cli.CommandLineUtils;
import org.jspecify.annotations.Nullable;

/** A goal that is the easel command of the same name, on one of the project's scenes. */
abstract class CommandMojo extends ProjectMojo {
    /** The scene's name, such as my-scene. A project with only one scene needs none. */
    @Parameter(property = "scene")
    @Nullable
    String scene;

    /** More of the easel command's options, such as "--size 800x600". */
    @Parameter(property = "options")
    @Nullable
    String options;

    /** The command's name, and the options that the goal's own parameters stand for. */
    abstract List<String> command();

    @Override
    final void run() throws MojoExecutionException, MojoFailureException {
        List<String> arguments = new ArrayList<>(command());
        try {
            SceneFinder scenes = new SceneFinder(checkout().samples());
            arguments.add(1, scene != null ? scene : scenes.only().file().toString());
            arguments.addAll(furtherOptions());
            ProcessBuilder easel =
                    ProjectProcess.of(checkout().root(), arguments).inheritIO();
            if (Launcher.run(easel) != Easel.FINE) {
                throw new MojoFailureException("easel " + arguments.get(0) + " failed, for the reason above.");
            }
        } catch (BuildException e) {
            throw new MojoFailureException(e.getMessage(), e);
        } catch (IOException e) {
            throw new MojoExecutionException("easel " + arguments.get(0) + " could not be started: " + e, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MojoExecutionException("easel " + arguments.get(0) + " was interrupted.", e);
        }
    }

    private List<String> furtherOptions() throws MojoFailureException {
        try {
            return List.of(CommandLineUtils.translateCommandline(options));
        } catch (Exception unbalanced) {
            throw new MojoFailureException("-Doptions has a quote with no partner: " + options, unbalanced);
        }
    }
}
