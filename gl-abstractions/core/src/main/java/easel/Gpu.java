package easel;

import easel.SceneRunner.TextureLoader;
import easel.assets.Assets;
import easel.gl.Gl;
import easel.gl.Rule;
import easel.gl.checked.CheckedGl;
import easel.gl.state.Mirror;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a scene is handed, and makes everything from: GL, its files and the backbuffer. */
public final class Gpu {
    private final CheckedGl gl;
    private final Assets assets;
    private final List<Framebuffer> windowFollowers = new ArrayList<>();
    private final Framebuffer backbuffer;

    /** Null in a published page with no tweaks. */
    @Nullable
    ShaderProperties properties;

    private @Nullable Framebuffer pass;
    private @Nullable RenderState appliedState;
    private int appliedVersion;
    private @Nullable Clear appliedClear;
    private int appliedBuffers;
    private int clearVersion;
    private @Nullable FrameStatistics statistics;
    private @Nullable TextureLoader textureLoader;

    Gpu(Backend backend, int width, int height) {
        gl = new CheckedGl(backend.driver(), backend);
        assets = new Assets(backend.assets());
        backbuffer = Framebuffer.backbuffer(this, width, height);
        gl.setBackbuffer(backbuffer.handle());
        backbuffer.bind();
    }

    /** GL itself, with every call checked. Raw calls mix freely with the classes. */
    public Gl gl() {
        return gl;
    }

    /** The same object as {@link #gl}, with what tools need: the mirrored state, and the driver beneath. */
    public CheckedGl checked() {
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
        backbuffer.setSamples(samples);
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
        gl.hints().silence(hint);
    }

    /** For live reload: has every texture that comes from files loaded by a tool. */
    public void loadTexturesThrough(TextureLoader loader) {
        textureLoader = loader;
    }

    Texture load(Supplier<Texture> fromFiles) {
        return textureLoader == null ? fromFiles.get() : textureLoader.load(fromFiles, Texture::copySize);
    }

    /** Applies a pipeline's state, unless it was the last applied and nothing, raw calls included, has changed it. */
    @SuppressWarnings("ReferenceEquality")
    void apply(RenderState state) {
        if (state != appliedState || gl.renderStateVersion() != appliedVersion) {
            state.applyTo(gl);
            appliedState = state;
            appliedVersion = gl.renderStateVersion();
        }
    }

    /** The same for what a clear of some buffers needs. */
    void apply(Clear clear, int buffers) {
        if (clear != appliedClear || buffers != appliedBuffers || gl.renderStateVersion() != clearVersion) {
            clear.applyTo(gl, buffers);
            appliedClear = clear;
            appliedBuffers = buffers;
            clearVersion = gl.renderStateVersion();
        }
    }

    /** Notes which framebuffer is drawn to from now on. The one before is resolved, so that its textures are ready. */
    void switchPass(@Nullable Framebuffer next) {
        Framebuffer last = pass;
        pass = next;
        if (last != null && last != next && last != backbuffer && !last.isClosed()) {
            last.resolve();
        }
    }

    void endFrame() {
        if (gl.mirror().captureMode != Mirror.NOT_CAPTURING) {
            throw Rule.TRANSFORM_FEEDBACK.broken("the frame ended without endTransformFeedback.");
        }
        switchPass(null);
        gl.endFrame();
    }

    List<Framebuffer> windowFollowers() {
        return windowFollowers;
    }

    /** Resizes the backbuffer and all that follows it. Says whether the size is new. */
    boolean resize(int width, int height) {
        if (width == backbuffer.width() && height == backbuffer.height()) {
            return false;
        }
        backbuffer.resize(width, height);
        for (Framebuffer follower : windowFollowers) {
            follower.followWindow();
        }
        return true;
    }
}
