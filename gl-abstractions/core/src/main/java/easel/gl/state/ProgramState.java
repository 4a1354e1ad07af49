package easel.gl.state;

import easel.gl.Gl;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A program. */
public final class ProgramState extends GlObject {
    public @Nullable ShaderState vertex;
    public @Nullable ShaderState fragment;
    /** What {@code bindAttribLocation} and {@code transformFeedbackVaryings} asked of the next link. */
    public final Map<String, Integer> requestedLocations = new HashMap<>();

    public String[] requestedCaptures = new String[0];
    public int requestedCaptureMode = Gl.INTERLEAVED_ATTRIBS;
    /** Whether samplers and blocks must be set like any other uniform, and may not rely on unit or binding 0. */
    public boolean explicitBindings;
    /** The result of the last link; null if there was none, or it failed. */
    public @Nullable LinkedProgram linked;

    public ProgramState() {
        super(Gl.PROGRAM);
    }
}
