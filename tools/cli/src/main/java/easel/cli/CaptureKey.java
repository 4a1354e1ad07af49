package easel.cli;

import easel.SceneRunner;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.publish.CapturePage;
import easel.common.FileFaults;
import easel.debug.capture.Capture;
import java.io.IOException;
import java.io.PrintWriter;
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
            out.println(NumberedFiles.create(folder, scene.name(), ".html", CapturePage.of(scene, data)));
        } catch (IOException e) {
            // The scene goes on.
            err.println("The capture was not saved. " + FileFaults.describe(e));
        }
    }
}
