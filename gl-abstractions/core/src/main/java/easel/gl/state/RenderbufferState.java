package easel.gl.state;

import easel.gl.Gl;
import org.jspecify.annotations.Nullable;

/** A renderbuffer. */
public final class RenderbufferState extends GlObject {
    public @Nullable Storage storage;

    public RenderbufferState() {
        super(Gl.RENDERBUFFER);
    }
}
