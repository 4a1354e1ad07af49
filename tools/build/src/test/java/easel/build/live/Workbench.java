package easel.build.live;

import easel.SceneRunner;
import easel.assets.ShaderCatalog;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.SceneBuilder;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.desktop.SceneLoader;
import easel.reload.Reloader;
import easel.testing.Colors;
import easel.testing.Sketch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** A {@link Sketch} that runs with no window, and is reloaded when the test says. */
final class Workbench implements AutoCloseable {
    final List<String> hints = new ArrayList<>();
    SceneRunner runner;

    private final Sketch sketch;
    private final SceneBuilder builder = new SceneBuilder(Checkout.locate(), warning -> {});
    private final GlContext context = GlContext.headless();
    private final Reloader reloader = new Reloader();
    private final DesktopBackend backend;
    private Version running;

    Workbench(Sketch sketch) throws IOException {
        this.sketch = sketch;
        running = build();
        backend = new DesktopBackend(context, running.scene().manifest(), hints::add);
        runner = construct(running.scene(), 400, 4);
        frame();
    }

    /** The files as they are now, in a form that later builds leave alone. */
    Version build() throws IOException {
        BuiltScene built = builder.build(sketch.folder().toString());
        TreeMap<String, Path> manifest = new TreeMap<>(built.manifest());
        Path copy = Files.createTempFile(sketch.folder().getParent(), "catalog", "");
        manifest.put(ShaderCatalog.FILE, Files.write(copy, Files.readAllBytes(manifest.get(ShaderCatalog.FILE))));
        return Version.of(
                new BuiltScene(built.name(), built.className(), built.folder(), built.classes(), manifest), null);
    }

    /** Goes on to the files as they are now, draws a frame, and says whether the scene is still the same object. */
    boolean reload() throws IOException {
        return reload(build());
    }

    boolean reload(Version next) {
        backend.useManifest(next.scene().manifest());
        boolean swapped =
                next.hasCodeOf(running) && reloader.swap(runner, backend.assets(), next.changedSince(running));
        if (!swapped) {
            runner = reloader.replace(runner, (width, height) -> construct(next.scene(), width, height));
        }
        running = next;
        frame();
        return swapped;
    }

    private SceneRunner construct(BuiltScene scene, int width, int height) {
        try {
            return new SceneRunner(
                    backend, reloader.watching(SceneLoader.load(scene.classes(), scene.className())), width, height);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void frame() {
        runner.frame(SceneRunner.STEP, 400, 4);
        backend.endFrame();
    }

    int colorOf(int stripe) {
        return Colors.color(runner.screenshot(), 100 * stripe + 50, 1);
    }

    @Override
    public void close() {
        runner.close();
        context.close();
    }
}
