package easel;

import easel.SceneRunner.TextureLoader;
import easel.assets.Assets;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.ObjectInfo;
import easel.gl.Rule;
import easel.gl.checked.GlTools;
import easel.gl.checked.Lifecycle;
import easel.gl.state.Mirror;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a scene is handed, and makes everything from: GL, its files and the backbuffer. */
public final class Gpu {
    private final Gl gl;
    private final GlTools tools;
    private final Lifecycle lifecycle;
    private final Assets assets;
    private final List<Framebuffer> windowFollowers = new ArrayList<>();
    private final Framebuffer backbuffer;
    private final SavedBindings bindings;

    /** Null in a published page with no tweaks. */
    @Nullable
    ShaderProperties properties;

    private @Nullable Framebuffer pass;
    private @Nullable FrameStatistics statistics;
    private @Nullable TextureLoader textureLoader;

    Gpu(Backend backend, int width, int height) {
        gl = Lifecycle.start(backend.driver(), backend);
        tools = GlTools.of(gl);
        lifecycle = Lifecycle.of(gl);
        bindings = new SavedBindings(gl);
        assets = new Assets(backend.assets());
        backbuffer = new Framebuffer(this, "backbuffer", oneColor(), RenderTarget.depth(Format.DEPTH24_STENCIL8), 0);
        backbuffer.allocate(width, height, 0);
        lifecycle.setBackbuffer(backbuffer.handle());
        bindBackbuffer();
    }

    /** GL itself, with every call checked. Raw calls mix freely with the classes. */
    public Gl gl() {
        return gl;
    }

    /** The files that were built with the scene. */
    public Assets assets() {
        return assets;
    }

    /** The framebuffer that is shown: RGBA8 color, with depth and stencil. Raw framebuffer 0 is this one. */
    public Framebuffer backbuffer() {
        return backbuffer;
    }

    /** Gives the backbuffer up to 4 samples a pixel, which smooths edges, or none with 0. Its contents are lost. */
    public void multisample(int samples) {
        if (samples == backbuffer.samples()) {
            return;
        }
        backbuffer.allocate(backbuffer.width(), backbuffer.height(), samples);
        if (backbuffer.resolved == null) {
            backbuffer.resolved = new Framebuffer(this, "backbuffer resolved", oneColor(), null, 0);
            backbuffer.resolved.allocate(backbuffer.width(), backbuffer.height(), 0);
        } else if (samples == 0) {
            backbuffer.resolved.close();
            backbuffer.resolved = null;
        }
    }

    /** What the last frame cost. Measuring starts at the first call, so a scene that never asks pays nothing. */
    public FrameStatistics statistics() {
        if (statistics == null) {
            statistics = new FrameStatistics(gl);
        }
        return statistics;
    }

    /** Keeps a hint from being shown, where the scene means what it does. */
    public void silence(Rule hint) {
        tools.hints().silence(hint);
    }

    /**
     * For live reload: has every texture that comes from files loaded by a tool.
     *
     * @hidden
     */
    public void loadTexturesThrough(TextureLoader loader) {
        textureLoader = loader;
    }

    Texture load(Supplier<Texture> fromFiles) {
        return textureLoader == null ? fromFiles.get() : textureLoader.load(fromFiles, Texture::copySize);
    }

    ObjectInfo infoOf(int handle) {
        return tools.object(handle);
    }

    void requireOpen(int handle) {
        tools.requireOpen(handle);
    }

    void requireSampler(int location) {
        tools.requireSampler(location);
    }

    /** Runs some work just before the next GL call that could tell whether it was done. */
    void postpone(Runnable work) {
        lifecycle.postpone(work);
    }

    /** Takes back work that was postponed, and says whether it was still waiting. */
    boolean cancel(Runnable work) {
        return lifecycle.cancel(work);
    }

    /** Takes on a pipeline that has just been linked, and gives it the properties that its shaders declare. */
    ShaderProperty[] register(Pipeline pipeline, Shader vertex, Shader fragment) {
        tools.requireExplicitBindings(pipeline.handle());
        return properties == null ? new ShaderProperty[0] : properties.declare(pipeline, vertex, fragment);
    }

    /** Ends the last pass, and names the new one for GPU debuggers and the statistics. */
    void switchPass(Framebuffer next) {
        next.requireOpen();
        endPass(next);
        lifecycle.beginPass(next.label());
    }

    void bindBackbuffer() {
        gl.bindFramebuffer(Gl.FRAMEBUFFER, 0);
        gl.viewport(0, 0, backbuffer.width(), backbuffer.height());
    }

    void endFrame() {
        if (tools.mirror().captureMode != Mirror.NOT_CAPTURING) {
            throw Rule.TRANSFORM_FEEDBACK.broken("the frame ended without endTransformFeedback.");
        }
        endPass(null);
        lifecycle.endFrame();
    }

    void present() {
        backbuffer.resolve();
        bindings.save();
        gl.bindFramebuffer(Gl.READ_FRAMEBUFFER, backbuffer.readable().handle());
        lifecycle.present();
        bindings.restore();
    }

    List<Framebuffer> windowFollowers() {
        return windowFollowers;
    }

    /** Resizes the backbuffer and all that follows it. Says whether the size is new. */
    boolean resize(int width, int height) {
        if (width == backbuffer.width() && height == backbuffer.height()) {
            return false;
        }
        backbuffer.allocate(width, height, backbuffer.samples());
        for (Framebuffer follower : windowFollowers) {
            follower.allocate(
                    scaled(width, follower.windowScale), scaled(height, follower.windowScale), follower.samples());
        }
        return true;
    }

    static int scaled(int windowSide, float scale) {
        return Math.max(1, (int) (windowSide * scale));
    }

    /** The framebuffer that was drawn to is resolved, so that its textures are ready for the next pass. */
    private void endPass(@Nullable Framebuffer next) {
        Framebuffer last = pass;
        pass = next;
        if (last != null && last != next && last != backbuffer && !last.isClosed()) {
            last.resolve();
        }
    }

    private static RenderTarget[] oneColor() {
        return new RenderTarget[] {RenderTarget.color(Format.RGBA8, 0, 1)};
    }
}
