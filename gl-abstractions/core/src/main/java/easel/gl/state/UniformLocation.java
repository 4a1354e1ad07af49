package easel.gl.state;

import easel.gl.Gl;
import org.jspecify.annotations.Nullable;

/** A uniform, or one element of it, as {@code getUniformLocation} named it. Its driver handle is -1 if it was dropped. */
public final class UniformLocation extends GlObject {
    public final LinkedProgram owner;
    /** The handle of the owner's program. */
    public final int program;
    /** Null for a uniform that the driver dropped and whose declaration is unknown. */
    public final @Nullable UniformState uniform;
    /** Where this element starts in the uniform's value. */
    public final int start;
    /** The uniform's own arrays, one step nearer to the setters. */
    public final float[] floats;

    public final int[] ints;

    /**
     * The size of a value that has passed the rules here: 1 to 4 for a float or a vector, 16 for a {@code mat4}, -1 for
     * an int, and otherwise 0. Another of that size can break only the rules about its numbers.
     */
    public int validSize;

    public UniformLocation(LinkedProgram owner, @Nullable UniformState uniform, int start) {
        super(Gl.NONE);
        this.owner = owner;
        this.program = owner.program.handle;
        this.uniform = uniform;
        this.start = start;
        floats = uniform == null ? new float[0] : uniform.floats;
        ints = uniform == null ? new int[0] : uniform.ints;
    }

    /** Stores the first {@code size} of these, and says whether any was new. A loop would cost more than the work. */
    public boolean replaceVector(int size, float x, float y, float z, float w) {
        float[] stored = floats;
        int at = start;
        if (stored[at] == x
                && (size < 2 || stored[at + 1] == y)
                && (size < 3 || stored[at + 2] == z)
                && (size < 4 || stored[at + 3] == w)) {
            return false;
        }
        stored[at] = x;
        if (size > 1) {
            stored[at + 1] = y;
        }
        if (size > 2) {
            stored[at + 2] = z;
        }
        if (size > 3) {
            stored[at + 3] = w;
        }
        return true;
    }
}
