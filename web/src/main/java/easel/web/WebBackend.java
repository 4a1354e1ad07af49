package easel.web;

import easel.Backend;
import easel.SceneRunner;
import easel.assets.AssetSource;
import easel.gl.EaselException;
import easel.gl.Gl;
import easel.gl.Rule;
import easel.gl.ShaderValidator;
import easel.web.gl.WebGl;
import org.jspecify.annotations.Nullable;

/** One canvas in a browser, as a platform for scenes. */
public final class WebBackend implements Backend, AutoCloseable {
    final Parts parts = Entry.newParts();
    private final Surface surface;
    private final WebGl driver;
    private final FetchedAssets assets;

    WebBackend(Surface surface) {
        this.surface = surface;
        driver = new WebGl(surface.getGl());
        assets = new FetchedAssets(surface);
    }

    @Override
    public Gl driver() {
        return driver;
    }

    @Override
    public AssetSource assets() {
        return assets;
    }

    @Override
    public void setupFailed(Gl checked) {
        // Each scene has a context of its own, which goes with it.
    }

    @Override
    public void setupStarts(SceneRunner runner) {
        parts.setupStarts(runner);
    }

    @Override
    public void setupEnded(SceneRunner runner) {
        parts.setupEnded(runner);
    }

    @Override
    public void lockPointer(boolean locked) {
        surface.lockPointer(locked);
    }

    @Override
    public @Nullable ShaderValidator shaderValidator() {
        return null;
    }

    @Override
    public @Nullable String sceneLine() {
        return surface.sceneLine(null);
    }

    @Override
    public void hint(String message) {
        surface.hint(message);
    }

    /**
     * The backstop for mistakes that the rules miss. It waits for the GPU, so a page calls it only at first.
     *
     * @throws EaselException for {@link Rule#DRIVER_ERROR}, if WebGL has refused a call since the last check
     */
    public void checkDriver() {
        int error = driver.getError();
        if (error != 0) {
            throw Rule.DRIVER_ERROR.broken("WebGL reported " + errorName(error) + ".");
        }
    }

    private static String errorName(int error) {
        return switch (error) {
            case Gl.INVALID_ENUM -> "INVALID_ENUM";
            case Gl.INVALID_VALUE -> "INVALID_VALUE";
            case Gl.INVALID_OPERATION -> "INVALID_OPERATION";
            case Gl.INVALID_FRAMEBUFFER_OPERATION -> "INVALID_FRAMEBUFFER_OPERATION";
            case Gl.OUT_OF_MEMORY -> "OUT_OF_MEMORY";
            default -> "CONTEXT_LOST_WEBGL";
        };
    }

    /** Frees the context. Browsers allow about sixteen at once. */
    @Override
    public void close() {
        surface.release();
    }
}
