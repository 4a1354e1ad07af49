package easel.cli;

import easel.assets.Image;
import easel.build.BuiltScene;
import easel.build.browser.BrowserShot;
import easel.build.browser.HeadlessBrowser;
import easel.staging.Staging;
import java.io.IOException;
import java.io.PrintWriter;

/** The values of {@code --backend}. */
enum BackendChoice {
    DESKTOP,
    BROWSER;

    /** The last of some frames on the fixed clock. Progress and hints go to {@code err}. */
    Image render(BuiltScene scene, Size size, int frames, PrintWriter err) throws IOException {
        return render(scene, Staging.NONE, size, frames, err);
    }

    /** The same, with tweaks, a camera or recorded input. */
    Image render(BuiltScene scene, Staging staging, Size size, int frames, PrintWriter err) throws IOException {
        if (this == DESKTOP) {
            return new DesktopScene(scene, staging, err).render(size, frames);
        }
        try (HeadlessBrowser browser = HeadlessBrowser.start()) {
            BrowserShot shot = new BrowserShot(size.width(), size.height(), frames);
            return staging.isEmpty() && !scene.mayShowValue()
                    ? shot.take(scene, browser, WebCommand.scripts(err), err::println)
                    : shot.take(scene, staging, browser, WebCommand.scripts(err), err::println);
        }
    }
}
