package easel.build.publish;

import easel.assets.Image;
import easel.common.ChildJvm;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.desktop.Images;
import easel.desktop.PlatformException;
import easel.desktop.SceneLoader;
import easel.desktop.SceneTraces;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;

/** The process that {@link Posters} starts. It leaves a poster in a folder, or the reason that it could not. */
public final class PosterMain {
    static final String MANIFEST = "manifest.properties";
    static final String FAILURE = "failure.txt";
    /** Beside a failure, an empty file that says the scene is not to blame. */
    static final String NO_DRIVER = "no-driver";

    private static final int WIDTH = 960;
    private static final int HEIGHT = 540;
    /** Few, so that the running scene takes over from its poster without a jump. */
    private static final int FRAMES = 3;

    private PosterMain() {}

    /** Takes the folder, which holds the manifest, and then the scene's classes and its class's name. */
    public static void main(String[] arguments) throws IOException {
        // A scene in an endless loop must not outlive an export that was stopped.
        ChildJvm.followParent(line -> {}, () -> Runtime.getRuntime().halt(1));
        Path folder = Path.of(arguments[0]);
        try (GlContext context = GlContext.headless()) {
            context.reportCrashTo(message -> {
                try {
                    Files.writeString(folder.resolve(FAILURE), message);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
            Image picture = new DesktopBackend(context, manifest(folder), hint -> {})
                    .render(SceneLoader.load(Path.of(arguments[1]), arguments[2]), WIDTH, HEIGHT, FRAMES);
            Files.write(folder.resolve(Page.POSTER), Images.encodeJpeg(picture));
        } catch (PlatformException noDriver) {
            Files.writeString(folder.resolve(FAILURE), String.valueOf(noDriver.getMessage()));
            Files.createFile(folder.resolve(NO_DRIVER));
        } catch (RuntimeException | Error thrown) {
            Files.writeString(
                    folder.resolve(FAILURE),
                    "The scene fails on this computer, and may in a browser:\n" + SceneTraces.report(thrown));
        }
        GlContext.beforeExit();
        // The scene may have started threads.
        System.exit(0);
    }

    private static Map<String, Path> manifest(Path folder) throws IOException {
        Properties listed = new Properties();
        try (InputStream file = Files.newInputStream(folder.resolve(MANIFEST))) {
            listed.load(file);
        }
        Map<String, Path> manifest = new TreeMap<>();
        listed.forEach((name, file) -> manifest.put((String) name, Path.of((String) file)));
        return manifest;
    }
}
