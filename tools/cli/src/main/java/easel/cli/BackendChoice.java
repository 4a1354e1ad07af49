package easel.cli;

import easel.assets.Image;
import easel.assets.ShaderCatalog;
import easel.build.BuiltScene;
import easel.build.browser.BrowserShot;
import easel.build.browser.HeadlessBrowser;
import easel.debug.show.Show;
import easel.staging.Staging;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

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
            return staging.isEmpty() && !mayShowValue(scene)
                    ? shot.take(scene, browser, WebCommand.scripts(err), err::println)
                    : shot.take(scene, staging, browser, WebCommand.scripts(err), err::println);
        }
    }

    /** A published script knows nothing of {@code @Show}. */
    private static boolean mayShowValue(BuiltScene scene) throws IOException {
        Path catalog = scene.manifest().get(ShaderCatalog.FILE);
        return scene.mentions("@Show")
                || (catalog != null && Show.mayBeIn(Files.readString(catalog, StandardCharsets.ISO_8859_1)));
    }
}
