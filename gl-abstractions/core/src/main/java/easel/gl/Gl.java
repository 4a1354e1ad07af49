package easel.gl;

import java.util.function.Consumer;

/**
 * The calls that OpenGL ES 3.0 and WebGL2 share, under GL's own names: {@code gl.bindBuffer} is {@code glBindBuffer}.
 *
 * <p>Objects are {@code int} handles, and 0 means none. A parameter of type {@code Object} takes a {@code byte[]},
 * {@code short[]}, {@code int[]} or {@code float[]}, as {@link System#arraycopy} does. Rows of pixels are packed with
 * no padding, the bottom row first. New memory holds zeros, and new depth holds 1.
 *
 * <p>A scene's {@code Gl} checks every call and throws {@link EaselException} where GL would fail silently. The calls
 * are declared by topic in the interfaces that this one extends.
 */
public interface Gl
        extends GlConstants, GlBuffers, GlTextures, GlPrograms, GlUniforms, GlFramebuffers, GlRenderState, GlDraws {
    /** What this GPU can do beyond ES 3.0. Every extension that it reports is already enabled. */
    Capabilities capabilities();

    /**
     * {@code glGetIntegerv}, for a limit such as {@link #MAX_TEXTURE_SIZE}, for {@link #ACTIVE_TEXTURE}, for the binding
     * of a framebuffer or the renderbuffer, or for {@link #GPU_DISJOINT}.
     */
    int getInteger(int name);

    /** {@code glIsEnabled}: whether a stage such as {@link #SCISSOR_TEST} is on. */
    default boolean isEnabled(int capability) {
        return getInteger(capability) != 0;
    }

    /**
     * Makes a group of calls that set render state. The group must make the same calls every time, since a scene's
     * {@code Gl} skips all of it if the render state is still as it left it.
     */
    default void setAll(Consumer<Gl> renderStateCalls) {
        renderStateCalls.accept(this);
    }

    /** Where the members of a uniform block lie: {@code glGetActiveUniformsiv} for each. */
    default BlockLayout getUniformBlockLayout(int program, int blockIndex) {
        return BlockLayout.query(this, program, blockIndex);
    }

    /** {@code glGetError}. A scene has no need of it, since a faulty call throws. */
    int getError();

    /** Starts the calls made so far, without waiting for them. */
    void flush();

    /** Waits for the calls made so far. */
    void finish();

    /** Names an object in errors, traces and GPU debuggers. {@code kind} is {@link #BUFFER}, for example. */
    void objectLabel(int kind, int handle, String label);

    /** Opens a named group of calls, such as a pass, for traces and GPU debuggers. */
    void pushDebugGroup(String name);

    /** Closes the innermost group. */
    void popDebugGroup();
}
