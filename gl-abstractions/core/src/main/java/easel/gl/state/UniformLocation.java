package easel.gl.state;

import easel.gl.Gl;
import org.jspecify.annotations.Nullable;

/** A uniform, or one element of it, as {@code getUniformLocation} named it. Its driver handle is -1 if it was dropped. */
public final class UniformLocation extends GlObject {
    public final LinkedProgram owner;
    /** Null for a uniform that the driver dropped and whose declaration is unknown. */
    public final @Nullable UniformState uniform;
    /** Where this element starts in the uniform's value. */
    public final int start;

    public UniformLocation(LinkedProgram owner, @Nullable UniformState uniform, int start) {
        super(Gl.NONE);
        this.owner = owner;
        this.uniform = uniform;
        this.start = start;
    }

    /** Whether its program is open and it has been set to this int. */
    public boolean holds(int value) {
        return !closed && uniform != null && uniform.written && uniform.ints[start] == value;
    }
}
