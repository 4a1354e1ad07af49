package easel.cli;

import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.SceneBuilder;
import easel.desktop.PlatformException;
import easel.desktop.Window;
import java.io.IOException;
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
    public Integer call() throws IOException {
        PrintWriter log = command.commandLine().getErr();
        Path picture = Checkout.locate().cache().resolve("rehearsal.png");
        // The first builds the scene, and the second finds it built.
        for (int i = 0; i < 2; i++) {
            Easel.execute(log, log, "shot", "hello-triangle", "--size", "16x16", "-o", picture.toString());
        }
        // This reads the options, finds no scene, and says so.
        Easel.execute(log, log, "run", "");
        try (Window window = Window.open(16, 16)) {
            BuiltScene scene = new SceneBuilder(Checkout.locate(), log::println).build("hello-triangle");
            RunCommand.showIn(window, scene, 0, false, true, command.commandLine());
        } catch (PlatformException | BuildException e) {
            log.println(e.getMessage());
        }
        return Easel.FINE;
    }
}
