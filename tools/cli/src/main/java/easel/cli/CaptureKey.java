package easel.cli;

import easel.SceneRunner;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.web.CapturePage;
import easel.debug.capture.Capture;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.BiConsumer;

/** What F9 does in a window: captures the frame into a new file, and says where that is. */
record CaptureKey(BuiltScene scene, PrintWriter out, PrintWriter err) implements BiConsumer<SceneRunner, Runnable> {
    @Override
    public void accept(SceneRunner runner, Runnable frame) {
        err.println("Capturing this frame...");
        byte[] data = Capture.of(runner.gpu().checked(), frame);
        Path folder = Checkout.locate().root().resolve("target/captures");
        try {
            Files.createDirectories(folder);
            out.println(Files.write(freeName(folder), CapturePage.of(scene, data), StandardOpenOption.CREATE_NEW));
        } catch (IOException e) {
            // The scene goes on.
            err.println("The capture could not be written to " + folder + " (" + e + ").");
        }
    }

    private Path freeName(Path folder) {
        for (int number = 1; ; number++) {
            Path file = folder.resolve(scene.name() + "-" + number + ".html");
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                return file;
            }
        }
    }
}
