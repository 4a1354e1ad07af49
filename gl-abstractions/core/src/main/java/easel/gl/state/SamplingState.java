package easel.gl.state;

import easel.gl.Gl;

/** The sampling parameters of a texture or sampler object, starting from GL's defaults. */
public final class SamplingState {
    public int minFilter = Gl.NEAREST_MIPMAP_LINEAR;
    public int magFilter = Gl.LINEAR;
    public int wrapS = Gl.REPEAT;
    public int wrapT = Gl.REPEAT;
    public int wrapR = Gl.REPEAT;
    public int compareMode = Gl.NONE;
    public int compareFunc = Gl.LEQUAL;
    public float minLod = -1000;
    public float maxLod = 1000;
    public float anisotropy = 1;

    /** Whether anisotropy was asked for, even if this GPU has none. */
    public boolean anisotropic;

    /** Whether it reads levels beyond the base. */
    public boolean usesMipmaps() {
        return minFilter != Gl.NEAREST && minFilter != Gl.LINEAR;
    }

    /** Whether it blends between texels or levels. */
    public boolean interpolates() {
        return magFilter != Gl.NEAREST || (minFilter != Gl.NEAREST && minFilter != Gl.NEAREST_MIPMAP_NEAREST);
    }
}
