package easel;

import easel.gl.Gl;
import easel.gl.checked.GlTools;
import easel.gl.checked.Lifecycle;
import easel.gl.state.Mirror;

/**
 * What the last whole frame cost. Get it once from {@link Gpu#statistics}; reading it allocates nothing.
 *
 * <pre>{@code
 * for (int pass = 0; pass < statistics.passCount(); pass++) {
 *     System.out.println(statistics.passName(pass) + ": " + statistics.passMilliseconds(pass) + " ms");
 * }
 * }</pre>
 */
public final class FrameStatistics {
    private final Mirror mirror;
    private final PassTimer timer;
    private int draws;
    private double triangles;
    private int stateChanges;

    FrameStatistics(Gl gl) {
        mirror = GlTools.of(gl).mirror();
        timer = new PassTimer(GlTools.of(gl), this::keepCounts);
        Lifecycle.of(gl).observe(timer);
    }

    /** How many draw calls reached the driver. An instanced draw is one. */
    public int draws() {
        return draws;
    }

    /** How many triangles those were given, over all instances and before culling. */
    public double triangles() {
        return triangles;
    }

    /** How many changes of binding and render state reached the driver. Uniform values and uploads are not counted. */
    public int stateChanges() {
        return stateChanges;
    }

    /** The bytes that the scene's buffers, textures and renderbuffers hold now, the backbuffer included. */
    public double memoryBytes() {
        return mirror.memoryBytes();
    }

    /** How many passes there were, up to 64. {@link Framebuffer#begin} starts one, as does an outermost debug group. */
    public int passCount() {
        return timer.count();
    }

    /** The label of a pass's framebuffer, or the name of its group. */
    public String passName(int pass) {
        return timer.name(pass);
    }

    /**
     * The GPU's time for a pass, as last measured, which is a frame or more ago. It is NaN until then, where the driver
     * has no timers (many browsers), and for a pass during which the scene runs a {@link TimerQuery} of its own.
     */
    public double passMilliseconds(int pass) {
        return timer.milliseconds(pass);
    }

    private void keepCounts() {
        draws = mirror.draws;
        triangles = mirror.triangles;
        stateChanges = mirror.stateChanges;
    }
}
