package easel.cli;

import easel.build.BuiltScene;
import easel.build.browser.BrowserShot;
import easel.build.browser.HeadlessBrowser;
import easel.build.publish.PixelPage;
import easel.build.publish.ToolPage;
import easel.debug.explain.PixelReport;
import easel.web.PixelProgram;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;

/** The page that {@code explain --pixel X,Y -o FILE.html} writes. */
final class PixelPageOutput extends OutputFile {
    private static final long MOST_BYTES = 1L << 28;

    PixelPageOutput(Path file) throws IOException {
        super(file, "page", ".html", MOST_BYTES, ToolPage::isWrittenByEasel);
    }

    /** Runs the frames, and writes the page of one pixel of the last. */
    void write(BuiltScene scene, FixedFrames run, int x, int y, PrintWriter err) throws IOException {
        byte[] data;
        if (run.backend == BackendChoice.DESKTOP) {
            data = new DesktopScene(scene, err)
                    .run(run.size, run.frames, (runner, frame) -> PixelReport.of(runner, x, y, frame));
        } else {
            List<String> place = List.of(String.valueOf(x), String.valueOf(y));
            try (HeadlessBrowser browser = HeadlessBrowser.start()) {
                data = new BrowserShot(run.size.width(), run.size.height(), run.frames)
                        .run(PixelProgram.class, place, scene, browser, WebCommand.scripts(err), err::println)
                        .bytes(PixelProgram.PIXEL);
            }
        }
        writeBytes(PixelPage.of(scene, data));
    }
}
