package easel.gl.state;

import easel.gl.Gl;
import easel.gl.ShaderCode;
import org.jspecify.annotations.Nullable;

/** A shader. */
public final class ShaderState extends GlObject {
    public final int stage;
    public String source = "";
    /** What is known of the source: all that it declares, or only its inputs and outputs, or nothing. */
    public @Nullable ShaderCode code;
    /** Whether the build has validated it, along with the stages that it is paired with. */
    public boolean prebuilt;
    /** Whether {@link #code} lists every uniform. */
    public boolean declaresUniforms;

    public boolean compiled;

    public ShaderState(int stage) {
        super(Gl.SHADER);
        this.stage = stage;
    }
}
