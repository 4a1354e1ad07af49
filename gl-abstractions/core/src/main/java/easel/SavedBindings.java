package easel;

import easel.gl.Gl;

/** Remembers what the current pass has bound, so that a copy or a change can use other framebuffers in between. */
final class SavedBindings {
    private final Gl gl;
    private int drawFramebuffer;
    private int readFramebuffer;
    private int renderbuffer;
    private boolean scissors;
    private boolean discards;

    SavedBindings(Gl gl) {
        this.gl = gl;
    }

    /** A copy obeys the scissor test and {@code RASTERIZER_DISCARD}, so this also turns both off. */
    void save() {
        drawFramebuffer = gl.getInteger(Gl.DRAW_FRAMEBUFFER_BINDING);
        readFramebuffer = gl.getInteger(Gl.READ_FRAMEBUFFER_BINDING);
        renderbuffer = gl.getInteger(Gl.RENDERBUFFER_BINDING);
        scissors = gl.isEnabled(Gl.SCISSOR_TEST);
        discards = gl.isEnabled(Gl.RASTERIZER_DISCARD);
        gl.disable(Gl.SCISSOR_TEST);
        gl.disable(Gl.RASTERIZER_DISCARD);
    }

    void restore() {
        gl.bindFramebuffer(Gl.READ_FRAMEBUFFER, readFramebuffer);
        gl.bindFramebuffer(Gl.DRAW_FRAMEBUFFER, drawFramebuffer);
        gl.bindRenderbuffer(Gl.RENDERBUFFER, renderbuffer);
        if (scissors) {
            gl.enable(Gl.SCISSOR_TEST);
        }
        if (discards) {
            gl.enable(Gl.RASTERIZER_DISCARD);
        }
    }
}
