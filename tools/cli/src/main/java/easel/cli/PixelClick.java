package easel.cli;

import easel.SceneRunner;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.publish.PixelPage;
import easel.common.FileFaults;
import easel.debug.explain.PixelReport;
import easel.desktop.Window;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.lwjgl.system.Platform;

/** What a click on a pixel does in a window: writes the pixel's page into a new file, and opens that in the browser. */
record PixelClick(Supplier<BuiltScene> scene, PrintWriter out, PrintWriter err) implements Window.PixelTool {
    @Override
    public void lookInto(SceneRunner runner, int x, int y, Runnable frame) {
        err.println("Looking into pixel " + x + "," + y + "...");
        byte[] data = PixelReport.of(runner, x, y, frame);
        Path folder = Checkout.locate().root().resolve("target/pixels");
        try {
            Path page = NumberedFiles.create(folder, scene.get().name(), ".html", PixelPage.of(scene.get(), data));
            out.println(page);
            open(page);
        } catch (IOException e) {
            // The scene goes on.
            err.println("The pixel's page was not saved. " + FileFaults.describe(e));
        }
    }

    /** AWT's Desktop would hang beside GLFW on macOS. */
    private void open(Path page) {
        String opener = switch (Platform.get()) {
            case WINDOWS -> "explorer";
            case MACOSX -> "open";
            default -> "xdg-open";
        };
        try {
            new ProcessBuilder(opener, page.toAbsolutePath().toString())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            err.println("Open that file in a browser. Easel could not, since " + opener + " did not start.");
        }
    }
}
