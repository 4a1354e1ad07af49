package easel.gl.checked;

import easel.gl.Capabilities;
import easel.gl.Gl;
import easel.gl.Host;
import easel.gl.Rule;
import easel.gl.state.FramebufferState;
import easel.gl.state.GlObject;
import easel.gl.state.Limits;
import easel.gl.state.Mirror;

/** The {@link Gl} that scenes get. This last layer adds the frame around the calls: passes, the backbuffer, the end. */
public final class CheckedGl extends CheckedQueries {
    /** KHR_debug guarantees 64, and tools need a few. */
    private static final int DEEPEST_GROUP = 32;
    /** Growth is measured over spans of frames, and reported once this many in a row have added objects. */
    private static final int GROWTH_SPAN = 15;

    private static final int GROWING_SPANS = 4;

    private int groupDepth;
    private boolean inPass;
    private int objectsAtLastSpan = Integer.MAX_VALUE;
    private int growingSpans;

    /** Wraps a driver that is in its initial state, for use on the calling thread. */
    public CheckedGl(Gl driver, Host host) {
        super(driver, host);
    }

    /** The mirrored state, for tools to read. */
    public Mirror mirror() {
        return mirror;
    }

    /** The scene's hints. */
    public Hints hints() {
        return hints;
    }

    /** The platform around the checks, which can tell the scene's line. */
    public Host host() {
        return host;
    }

    /** What the checked calls go to. It knows objects by their {@link GlObject#driverHandle}. */
    public Gl driver() {
        return driver;
    }

    /** Sends the calls somewhere else, such as to a recorder that wraps the driver. */
    public void setDriver(Gl replacement) {
        driver = replacement;
    }

    /** Tells an observer of passes and frames from now on. There can be one. */
    public void observe(FrameObserver newObserver) {
        observer = newObserver;
    }

    /** Turning this off sends even the calls that change nothing, which must give the same picture. */
    public void setDropsRedundantCalls(boolean drops) {
        dropsRedundantCalls = drops;
        inUse = null;
        stateVersion++;
    }

    /** Whether calls that change nothing are dropped, as they are at first. */
    public boolean dropsRedundantCalls() {
        return dropsRedundantCalls;
    }

    /** A number that changes whenever any binding or render state does, or an object is closed. */
    public int stateVersion() {
        return stateVersion;
    }

    /** A number that changes whenever the render state does, through whichever class or raw call. */
    public int renderStateVersion() {
        return raster.version;
    }

    /** A number that changes whenever a sampler uniform does, or a program loses its link. */
    public int samplerVersion() {
        return samplerVersion;
    }

    /** The mirror's record of an object, which may be closed. */
    public GlObject object(int handle) {
        GlObject object = mirror.objects.find(handle);
        if (object == null) {
            throw badHandle("GL object", handle, null);
        }
        return object;
    }

    /** Throws if an object has been closed. */
    public void requireOpen(int handle) {
        enter();
        requireOpen(object(handle));
    }

    /** Makes a framebuffer the one that 0 stands for, and binds it. */
    public void setBackbuffer(int framebuffer) {
        bindFramebuffer(FRAMEBUFFER, framebuffer);
        mirror.backbuffer = mirror.drawFramebuffer;
    }

    /** Starts a named pass for GPU debuggers, ending the one before. Inside a scene's own group, it does nothing. */
    public void beginPass(String name) {
        enter();
        if (groupDepth == 0) {
            endPass();
            driver.pushDebugGroup(name);
            inPass = true;
            passBegan(name);
        }
    }

    /** Starts counting a new frame's statistics. */
    public void beginFrame() {
        enter();
        mirror.draws = 0;
        mirror.triangles = 0;
        mirror.stateChanges = 0;
        mirror.depthCleared = false;
        unjudged |= TARGET;
    }

    /** Closes the groups that are open, and lets the results of this frame's queries arrive. */
    public void endFrame() {
        enter();
        while (groupDepth > 0) {
            popDebugGroup();
        }
        endPass();
        if (observer != null) {
            observer.frameEnded();
        }
        if (++mirror.frame % GROWTH_SPAN == 0) {
            int open = mirror.objects.openCount();
            growingSpans = open > objectsAtLastSpan ? growingSpans + 1 : 0;
            objectsAtLastSpan = open;
            if (growingSpans == GROWING_SPANS && newestObject != null) {
                hints.give(
                        Rule.OBJECT_GROWTH,
                        "the scene has kept making GL objects for " + GROWING_SPANS * GROWTH_SPAN
                                + " frames. The latest is " + newestObject
                                + ".",
                        newestObject.madeAt);
            }
        }
    }

    /** Copies the read framebuffer to the driver's own framebuffer 0, which is the window or the canvas. */
    public void present() {
        enter();
        FramebufferState source = complete(mirror.readFramebuffer);
        driver.bindFramebuffer(DRAW_FRAMEBUFFER, 0);
        driver.blitFramebuffer(
                0, 0, source.width, source.height, 0, 0, source.width, source.height, COLOR_BUFFER_BIT, NEAREST);
        driver.bindFramebuffer(DRAW_FRAMEBUFFER, mirror.drawFramebuffer.driverHandle);
    }

    /** Frees every object, puts the driver's state back as it was at the start, and refuses all further calls. */
    public void close() {
        endFrame();
        if (mirror.captureMode != Mirror.NOT_CAPTURING) {
            endTransformFeedback();
        }
        mirror.backbuffer = new FramebufferState();
        Cleanup.resetState(this);
        for (GlObject object : mirror.objects.open()) {
            delete(object);
        }
        if (observer != null) {
            observer.closing();
        }
        driver.activeTexture(TEXTURE0);
        refuseFurtherCalls();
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

    private void passBegan(String name) {
        if (observer != null) {
            observer.passBegan(name);
        }
    }

    private void endPass() {
        if (inPass) {
            inPass = false;
            driver.popDebugGroup();
        }
    }

    /** Deletes an object of any kind. */
    public void delete(GlObject object) {
        switch (object.kind) {
            case BUFFER -> deleteBuffer(object.handle);
            case VERTEX_ARRAY -> deleteVertexArray(object.handle);
            case TEXTURE -> deleteTexture(object.handle);
            case SAMPLER -> deleteSampler(object.handle);
            case SHADER -> deleteShader(object.handle);
            case PROGRAM -> deleteProgram(object.handle);
            case FRAMEBUFFER -> deleteFramebuffer(object.handle);
            case RENDERBUFFER -> deleteRenderbuffer(object.handle);
            default -> deleteQuery(object.handle);
        }
    }
}
