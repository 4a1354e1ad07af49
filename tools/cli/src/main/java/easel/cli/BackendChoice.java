package easel.cli;

import easel.assets.Image;
import easel.build.BuiltScene;
import easel.build.browser.BrowserShot;
import easel.build.browser.Chromium;
import java.io.IOException;
import java.io.PrintWriter;

/** The values of {@code --backend}. */
enum BackendChoice {
    DESKTOP,
    BROWSER;

    /** The last of some frames on the fixed clock. Progress and hints go to {@code err}. */
    Image render(BuiltScene scene, Size size, int frames, PrintWriter err) throws IOException {
        if (this == DESKTOP) {
            return new DesktopScene(scene, err).render(size, frames);
        }
        try (Chromium chromium = Chromium.start()) {
            return new BrowserShot(size.width(), size.height(), frames)
                    .take(scene, chromium, WebCommand.scripts(err), err::println);
        }
    }
}
