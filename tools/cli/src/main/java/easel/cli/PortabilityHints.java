package easel.cli;

import easel.SceneRunner;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.script.Portability;
import easel.common.FileFaults;
import easel.desktop.Layer;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Prints what a running scene's Java would do in a browser. It looks after the first frame, and on another thread. */
final class PortabilityHints implements Layer {
    private final Supplier<BuiltScene> running;
    private final PrintWriter err;
    private CompletableFuture<?> looking = CompletableFuture.completedFuture(true);
    private List<String> printed = List.of();
    private boolean due;

    PortabilityHints(Supplier<BuiltScene> running, PrintWriter err) {
        this.running = running;
        this.err = err;
    }

    @Override
    public void sceneStarted(SceneRunner runner) {
        due = true;
    }

    @Override
    public void betweenFrames() {
        if (due) {
            due = false;
            BuiltScene scene = running.get();
            looking = looking.thenRunAsync(() -> print(scene));
        }
    }

    @Override
    public void close() {
        betweenFrames();
        looking.join();
    }

    /** Prints the hints that the scene's last version did not have. */
    void print(BuiltScene scene) {
        try {
            List<String> hints = new Portability(Checkout.locate().cache()).hints(scene);
            hints.stream().filter(hint -> !printed.contains(hint)).forEach(err::println);
            printed = hints;
        } catch (IOException | RuntimeException e) {
            // Advice is no reason to end a scene that runs.
            err.println("The scene could not be checked for the browser. " + FileFaults.describe(e));
        }
    }
}
