package easel.gl.state;

import easel.gl.GlslType;
import easel.gl.Scalar;

/** A uniform outside any block, with its value. */
public final class UniformState {
    public final String name;
    public final GlslType type;
    /** 0 unless it is an array. */
    public final int arrayLength;
    /** How many of its elements count as used: those that the driver kept, or that a browser would. */
    public int activeElements;

    public boolean written;
    /** Its value is in one of these, by its type; the other is empty. */
    public float[] floats;

    public final int[] ints;
    /** For a single {@code mat4}, where its next value is put before the two arrays change places; otherwise empty. */
    public float[] spare;

    public UniformState(String name, GlslType type, int arrayLength) {
        this.name = name;
        this.type = type;
        this.arrayLength = arrayLength;
        int length = type.components() * Math.max(1, arrayLength);
        boolean isFloat = type.scalar() == Scalar.FLOAT && !type.isSampler();
        floats = new float[isFloat ? length : 0];
        ints = new int[isFloat ? 0 : length];
        spare = new float[type == GlslType.MAT4 && arrayLength == 0 ? 16 : 0];
    }

    /** Stores four floats, and says whether any is new. A browser rounds them as it stores, so it compares afterwards. */
    public boolean replace(int at, float x, float y, float z, float w) {
        float[] stored = floats;
        float oldX = stored[at];
        float oldY = stored[at + 1];
        float oldZ = stored[at + 2];
        float oldW = stored[at + 3];
        stored[at] = x;
        stored[at + 1] = y;
        stored[at + 2] = z;
        stored[at + 3] = w;
        return stored[at] != oldX || stored[at + 1] != oldY || stored[at + 2] != oldZ || stored[at + 3] != oldW;
    }

    @Override
    public String toString() {
        return type + " " + name + (arrayLength > 0 ? "[" + arrayLength + "]" : "");
    }
}
