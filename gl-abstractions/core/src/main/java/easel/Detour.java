package easel;

import easel.gl.Gl;
import easel.gl.checked.CheckedGl;
import easel.gl.state.Mirror;
import easel.gl.state.RasterState;

/** Binds other framebuffers for a copy or a change, and afterwards puts back what the current pass had. */
final class Detour {
    private final CheckedGl gl;
    private int drawFramebuffer;
    private int readFramebuffer;
    private int stages;

    Detour(CheckedGl gl) {
        this.gl = gl;
    }

    /** Starts. A copy obeys the scissor test and {@code RASTERIZER_DISCARD}, so both go off. */
    void begin(int read, int draw) {
        Mirror mirror = gl.mirror();
        gl.requireOpen(read);
        gl.requireOpen(draw);
        drawFramebuffer = mirror.drawFramebuffer.handle;
        readFramebuffer = mirror.readFramebuffer.handle;
        stages = mirror.raster.enabled;
        gl.disable(Gl.SCISSOR_TEST);
        gl.disable(Gl.RASTERIZER_DISCARD);
        gl.bindFramebuffer(Gl.READ_FRAMEBUFFER, read);
        gl.bindFramebuffer(Gl.DRAW_FRAMEBUFFER, draw);
    }

    void end() {
        gl.bindFramebuffer(Gl.READ_FRAMEBUFFER, readFramebuffer);
        gl.bindFramebuffer(Gl.DRAW_FRAMEBUFFER, drawFramebuffer);
        if ((stages & RasterState.SCISSOR_TEST) != 0) {
            gl.enable(Gl.SCISSOR_TEST);
        }
        if ((stages & RasterState.RASTERIZER_DISCARD) != 0) {
            gl.enable(Gl.RASTERIZER_DISCARD);
        }
    }
}
