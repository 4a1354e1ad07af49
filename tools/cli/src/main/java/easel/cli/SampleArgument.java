package easel.cli;

import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.SceneBuilder;
import java.io.IOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The SAMPLE that a command works on. Take it in with {@code @Mixin}. */
final class SampleArgument {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Parameters(
            index = "0",
            paramLabel = "SAMPLE",
            description =
                    "A sample's name, a folder that holds a scene, or a .frag file that is written for Shadertoy.")
    String sample = "";

    /**
     * Builds the scene, with its warnings going to standard error.
     *
     * @throws BuildException if it is not found, or does not build
     */
    BuiltScene build() throws IOException {
        return new SceneBuilder(Checkout.locate(), command.commandLine().getErr()::println).build(sample);
    }

    /** Starts to build the scene on another thread, so that this one can open a context meanwhile. */
    Building startBuilding() {
        FutureTask<BuiltScene> task = new FutureTask<>(this::build);
        new Thread(task, "scene builder").start();
        return new Building(task);
    }

    /** A build that is under way. */
    record Building(Future<BuiltScene> task) {
        /** Waits for it, and throws what {@link SampleArgument#build} threw. */
        BuiltScene await() throws IOException, InterruptedException {
            try {
                return task.get();
            } catch (ExecutionException e) {
                if (e.getCause() instanceof BuildException fault) {
                    throw fault;
                }
                if (e.getCause() instanceof IOException failure) {
                    throw failure;
                }
                throw new IllegalStateException(e.getCause());
            }
        }
    }
}
