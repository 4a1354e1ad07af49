package easel.gl.state;

import easel.gl.Gl;

/** The stencil settings for front or for back faces, starting from GL's defaults. */
public final class StencilFace {
    public int comparison = Gl.ALWAYS;
    public int reference;
    public int readMask = -1;
    public int writeMask = -1;
    public int stencilFail = Gl.KEEP;
    public int depthFail = Gl.KEEP;
    public int pass = Gl.KEEP;
}
