package easel.cli;

import easel.build.Checkout;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Loads the classes that building and running a scene takes, for the launcher to archive. It shows no window. */
@Command(name = "rehearse", hidden = true)
final class RehearseCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Override
    public Integer call() {
        PrintWriter log = command.commandLine().getErr();
        Path picture = Checkout.locate().cache().resolve("rehearsal.png");
        // The first builds the scene, and the second finds it built.
        for (int i = 0; i < 2; i++) {
            Easel.execute(log, log, "shot", "hello-triangle", "--size", "16x16", "-o", picture.toString());
        }
        // With no scene to show, the window stays hidden.
        Easel.execute(log, log, "run", "");
        return Easel.FINE;
    }
}
