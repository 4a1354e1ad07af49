package easel.cli;

import easel.SceneRunner;
import easel.build.Checkout;
import easel.common.FileFaults;
import easel.desktop.Images;
import easel.desktop.Layer;
import easel.desktop.Window;
import java.io.IOException;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;

/** What Ctrl+P does in a window: saves the last frame as a new file, and says where that is. */
final class ScreenshotKey implements Layer {
    private final String name;
    private final PrintWriter out;
    private final PrintWriter err;
    private @Nullable SceneRunner runner;
    private boolean wanted;

    ScreenshotKey(String name, PrintWriter out, PrintWriter err) {
        this.name = name;
        this.out = out;
        this.err = err;
    }

    void addTo(Window window) {
        window.add(this);
        window.onScreenshotKey(() -> wanted = true);
    }

    @Override
    public void sceneStarted(SceneRunner started) {
        runner = started;
    }

    /** Here the scene has always drawn, even if it was reloaded a moment ago. */
    @Override
    public void drawOver(int width, int height) {
        if (wanted && runner != null) {
            wanted = false;
            try {
                out.println(NumberedFiles.create(
                        Checkout.locate().root().resolve("target/shots"),
                        name,
                        ".png",
                        Images.encode(runner.screenshot())));
            } catch (IOException e) {
                // The scene goes on.
                err.println("The screenshot was not saved. " + FileFaults.describe(e));
            }
        }
    }
}
