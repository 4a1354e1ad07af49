package easel.desktop;

import easel.Backend;
import easel.Gpu;
import easel.Scene;
import easel.SceneRunner;
import easel.assets.AssetSource;
import easel.assets.Image;
import easel.gl.Gl;
import easel.gl.ShaderValidator;
import easel.shaders.GlslangValidator;
import easel.staging.Staging;
import easel.tweak.Inspector;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The JVM as a place to run one scene. This renders one with no window:
 *
 * <pre>{@code
 * try (GlContext context = GlContext.headless()) {
 *     Image picture = new DesktopBackend(context, manifest, System.err::println).render(MyScene::new, 640, 360, 3);
 * }
 * }</pre>
 *
 * <p>To drive the frames yourself, hand it to a {@link SceneRunner}, and call {@link #endFrame} after each.
 */
public final class DesktopBackend implements Backend {
    private final GlContext context;
    private AssetSource assets;
    private UnnamedFiles unnamed = UnnamedFiles.NONE;
    private final Consumer<String> hints;
    private @Nullable ShaderValidator validator;
    private @Nullable Boolean lockRequest;

    /**
     * A backend on a context that no scene has used yet.
     *
     * @param manifest each asset's name and file
     * @param hints where advice for the student goes
     */
    public DesktopBackend(GlContext context, Map<String, Path> manifest, Consumer<String> hints) {
        this.context = context;
        this.assets = new FileAssets(manifest, () -> unnamed);
        this.hints = hints;
    }

    /** Gives the scenes that are set up from now on a newer build's files. */
    public void useManifest(Map<String, Path> manifest) {
        assets = new FileAssets(manifest, () -> unnamed);
    }

    /** Tells it of the files that lie beside the manifest's, for errors to mention and for the console to load. */
    public void setUnnamedFiles(UnnamedFiles files) {
        unnamed = files;
    }

    /** Runs a scene for some frames on a fixed clock of 1/60 s, and returns the last. */
    public Image render(Function<Gpu, Scene> setup, int width, int height, int frames) {
        return run(setup, width, height, frames, (runner, lastFrame) -> {
            lastFrame.run();
            return runner.screenshot();
        });
    }

    /** As {@link #render}, but hands the last frame to a tool, which runs it and gives the result. */
    public <T> T run(
            Function<Gpu, Scene> setup, int width, int height, int frames, BiFunction<SceneRunner, Runnable, T> tool) {
        return run(setup, Staging.NONE, width, height, frames, tool);
    }

    /** The same, with tweaks, a camera or recorded input. A recording's own sizes take the place of this one. */
    public <T> T run(
            Function<Gpu, Scene> setup,
            Staging staging,
            int width,
            int height,
            int frames,
            BiFunction<SceneRunner, Runnable, T> tool) {
        int[] size = staging.sizeAt(0, width, height);
        try (SceneRunner runner = new SceneRunner(this, setup, size[0], size[1])) {
            Runnable staged = staging.framesOf(runner);
            Runnable frame = () -> {
                staged.run();
                // With no window to pace the GPU, this is what makes query results arrive.
                context.gl().finish();
                endFrame();
            };
            for (int i = 1; i < frames; i++) {
                frame.run();
            }
            T result = tool.apply(runner, frame);
            endFrame();
            return result;
        }
    }

    /**
     * Ends a frame.
     *
     * @throws easel.gl.EaselException if a call in it got past Easel's rules and the driver refused it
     */
    public void endFrame() {
        context.gl().endFrame();
    }

    @Override
    public Gl driver() {
        return context.gl();
    }

    @Override
    public AssetSource assets() {
        return assets;
    }

    @Override
    public void setupEnded(SceneRunner runner) {
        Inspector.attachTo(runner);
    }

    @Override
    public void lockPointer(boolean locked) {
        lockRequest = locked;
    }

    /** What the scene last asked of the pointer, once; null if it has asked nothing since. */
    @Nullable
    Boolean takeLockRequest() {
        Boolean request = lockRequest;
        lockRequest = null;
        return request;
    }

    @Override
    public ShaderValidator shaderValidator() {
        if (validator == null) {
            validator = new GlslangValidator();
        }
        return validator;
    }

    @Override
    public @Nullable String sceneLine() {
        return SceneTraces.sceneLine(new Throwable());
    }

    @Override
    public void hint(String message) {
        hints.accept(message);
    }
}
