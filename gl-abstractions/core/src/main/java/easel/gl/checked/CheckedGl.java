package easel.gl.checked;

import easel.gl.Capabilities;
import easel.gl.Gl;
import easel.gl.Host;
import easel.gl.Rule;
import easel.gl.state.FramebufferState;
import easel.gl.state.Limits;

/** The {@link Gl} that scenes get. It is the one class that they call, so each of their calls can be inlined. */
final class CheckedGl extends CheckedQueries {
    /** KHR_debug guarantees 64, and tools need a few. */
    private static final int DEEPEST_GROUP = 32;

    final Lifecycle lifecycle = new Lifecycle(this);
    final GlTools tools = new GlTools(this);
    int groupDepth;

    CheckedGl(Gl driver, Host host) {
        super(driver, host);
    }

    @Override
    public void pushDebugGroup(String name) {
        enter();
        Require.between("pushDebugGroup", "depth", groupDepth + 1, 1, DEEPEST_GROUP);
        driver.pushDebugGroup(name);
        if (groupDepth++ == 0) {
            passBegan(name);
        }
    }

    @Override
    public void popDebugGroup() {
        enter();
        if (groupDepth == 0) {
            throw Rule.BAD_VALUE.broken("popDebugGroup was called with no group open.");
        }
        groupDepth--;
        driver.popDebugGroup();
    }

    @Override
    public Capabilities capabilities() {
        return driver.capabilities();
    }

    @Override
    public int getInteger(int name) {
        enter();
        return switch (name) {
            case ACTIVE_TEXTURE -> TEXTURE0 + mirror.activeUnit;
            case DRAW_FRAMEBUFFER_BINDING -> handleOf(mirror.drawFramebuffer);
            case READ_FRAMEBUFFER_BINDING -> handleOf(mirror.readFramebuffer);
            case RENDERBUFFER_BINDING ->
                mirror.renderbuffer == null || mirror.renderbuffer.closed ? 0 : mirror.renderbuffer.handle;
            case MAX_VERTEX_ATTRIBS -> Limits.ATTRIBUTES;
            case MAX_COMBINED_TEXTURE_IMAGE_UNITS -> Limits.TEXTURE_UNITS;
            case MAX_UNIFORM_BUFFER_BINDINGS -> Limits.BLOCK_BINDINGS;
            case MAX_COLOR_ATTACHMENTS -> Limits.COLOR_ATTACHMENTS;
            case MAX_SAMPLES -> Limits.SAMPLES;
            case UNIFORM_BUFFER_OFFSET_ALIGNMENT -> Limits.BLOCK_ALIGNMENT;
            case GPU_DISJOINT ->
                !capabilities().timerQueries()
                        ? 0
                        : observer == null ? driver.getInteger(name) : observer.takeDisjoint();
            case MAX_TEXTURE_SIZE,
                    MAX_CUBE_MAP_TEXTURE_SIZE,
                    MAX_3D_TEXTURE_SIZE,
                    MAX_ARRAY_TEXTURE_LAYERS,
                    MAX_RENDERBUFFER_SIZE,
                    MAX_TEXTURE_IMAGE_UNITS,
                    MAX_VERTEX_UNIFORM_VECTORS,
                    MAX_FRAGMENT_UNIFORM_VECTORS,
                    MAX_UNIFORM_BLOCK_SIZE -> driver.getInteger(name);
            default -> throw Require.badConstant("getInteger", name, "a limit such as MAX_TEXTURE_SIZE");
        };
    }

    @Override
    public int getError() {
        enter();
        return driver.getError();
    }

    @Override
    public void flush() {
        enter();
        driver.flush();
    }

    @Override
    public void finish() {
        enter();
        driver.finish();
    }

    void passBegan(String name) {
        if (observer != null) {
            observer.passBegan(name);
        }
    }

    private int handleOf(FramebufferState framebuffer) {
        return framebuffer == mirror.backbuffer ? 0 : framebuffer.handle;
    }
}
