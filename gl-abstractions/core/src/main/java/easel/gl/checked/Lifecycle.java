package easel.gl.checked;

import easel.gl.Gl;
import easel.gl.Host;
import easel.gl.Rule;
import easel.gl.state.FramebufferState;
import easel.gl.state.GlObject;
import easel.gl.state.Mirror;

/** What happens around a scene's GL calls: its start, its frames with their passes, and its end. */
public final class Lifecycle {
    /** Growth is measured over spans of frames, and reported once this many in a row have added objects. */
    private static final int GROWTH_SPAN = 15;

    private static final int GROWING_SPANS = 4;

    private final CheckedGl gl;
    private final Mirror mirror;
    private boolean inPass;
    private int objectsAtLastSpan = Integer.MAX_VALUE;
    private int growingSpans;

    Lifecycle(CheckedGl gl) {
        this.gl = gl;
        this.mirror = gl.mirror;
    }

    /** Puts the checks around a driver that is in its initial state, for use on the calling thread. */
    public static Gl start(Gl driver, Host host) {
        return new CheckedGl(driver, host);
    }

    /** The lifecycle of a scene's {@code Gl}. */
    public static Lifecycle of(Gl gl) {
        return ((CheckedGl) gl).lifecycle;
    }

    /** Makes a framebuffer the one that 0 stands for, and binds it. */
    public void setBackbuffer(int framebuffer) {
        gl.bindFramebuffer(Gl.FRAMEBUFFER, framebuffer);
        mirror.backbuffer = mirror.drawFramebuffer;
    }

    /** Tells an observer of passes and frames from now on. There can be one. */
    public void observe(FrameObserver observer) {
        gl.observer = observer;
    }

    /** Starts counting a new frame's statistics. */
    public void beginFrame() {
        gl.enter();
        mirror.draws = 0;
        mirror.triangles = 0;
        mirror.stateChanges = 0;
        mirror.depthCleared = false;
        gl.noteChange(Changes.TARGET);
    }

    /** Starts a named pass for GPU debuggers, ending the one before. Inside a scene's own group, it does nothing. */
    public void beginPass(String name) {
        gl.enter();
        if (gl.groupDepth == 0) {
            endPass();
            gl.driver.pushDebugGroup(name);
            inPass = true;
            gl.passBegan(name);
        }
    }

    /** Runs some work just before the next GL call that could tell whether it was done. */
    public void postpone(Runnable work) {
        gl.enter();
        gl.postponed = work;
        gl.noteChange(Changes.BINDING);
    }

    /** Takes back work that was postponed, and says whether it was still waiting. */
    public boolean cancel(Runnable work) {
        boolean waiting = work.equals(gl.postponed);
        if (waiting) {
            gl.postponed = null;
        }
        return waiting;
    }

    /** Closes the groups that are open, and lets the results of this frame's queries arrive. */
    public void endFrame() {
        gl.enter();
        while (gl.groupDepth > 0) {
            gl.popDebugGroup();
        }
        endPass();
        if (gl.observer != null) {
            gl.observer.frameEnded();
        }
        if (++mirror.frame % GROWTH_SPAN == 0) {
            hintAtGrowth();
        }
    }

    /** Copies the read framebuffer to the driver's own framebuffer 0, which is the window or the canvas. */
    public void present() {
        gl.enter();
        FramebufferState source = gl.complete(mirror.readFramebuffer);
        int width = source.width;
        int height = source.height;
        gl.driver.bindFramebuffer(Gl.DRAW_FRAMEBUFFER, 0);
        gl.driver.blitFramebuffer(0, 0, width, height, 0, 0, width, height, Gl.COLOR_BUFFER_BIT, Gl.NEAREST);
        gl.driver.bindFramebuffer(Gl.DRAW_FRAMEBUFFER, mirror.drawFramebuffer.driverHandle);
    }

    /** Frees every object, puts the driver's state back as it was at the start, and refuses all further calls. */
    public void close() {
        gl.postponed = null;
        endFrame();
        if (mirror.captureMode != Mirror.NOT_CAPTURING) {
            gl.endTransformFeedback();
        }
        mirror.backbuffer = new FramebufferState();
        Cleanup.resetState(gl);
        for (GlObject object : mirror.objects.open()) {
            gl.tools.delete(object);
        }
        if (gl.observer != null) {
            gl.observer.closing();
        }
        gl.driver.activeTexture(Gl.TEXTURE0);
        gl.refuseFurtherCalls();
    }

    private void endPass() {
        if (inPass) {
            inPass = false;
            gl.driver.popDebugGroup();
        }
    }

    private void hintAtGrowth() {
        int open = mirror.objects.openCount();
        growingSpans = open > objectsAtLastSpan ? growingSpans + 1 : 0;
        objectsAtLastSpan = open;
        GlObject newest = gl.newestObject;
        if (growingSpans == GROWING_SPANS && newest != null) {
            gl.hints.give(
                    Rule.OBJECT_GROWTH,
                    "the scene has kept making GL objects for " + GROWING_SPANS * GROWTH_SPAN
                            + " frames. The latest is " + newest + ".",
                    newest.madeAt);
        }
    }
}
