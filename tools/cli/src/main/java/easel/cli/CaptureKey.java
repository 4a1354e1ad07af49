package easel.cli;

import easel.SceneRunner;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.publish.CapturePage;
import easel.common.FileFaults;
import easel.common.WholeFile;
import easel.debug.capture.Capture;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.function.BiConsumer;

/** What F9 does in a window: captures the frame into a new file, and says where that is. */
record CaptureKey(BuiltScene scene, PrintWriter out, PrintWriter err) implements BiConsumer<SceneRunner, Runnable> {
    @Override
    public void accept(SceneRunner runner, Runnable frame) {
        err.println("Capturing this frame...");
        byte[] data = Capture.of(runner.gpu().gl(), frame);
        Path folder = Checkout.locate().root().resolve("target/captures");
        try {
            Files.createDirectories(folder);
            Path file = freeName(folder);
            WholeFile.create(file, CapturePage.of(scene, data));
            out.println(file);
        } catch (IOException e) {
            // The scene goes on.
            err.println("The capture was not saved. " + FileFaults.describe(e));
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
