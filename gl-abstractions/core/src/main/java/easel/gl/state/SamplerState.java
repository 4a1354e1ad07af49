package easel.gl.state;

import easel.gl.Gl;

/** A sampler object. */
public final class SamplerState extends GlObject {
    public final SamplingState sampling = new SamplingState();

    public SamplerState() {
        super(Gl.SAMPLER);
    }
}
