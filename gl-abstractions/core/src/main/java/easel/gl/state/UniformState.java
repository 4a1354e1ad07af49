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

    /** Whether it is a sampler that is known to have the precision {@code lowp}. */
    public boolean lowp;

    public boolean written;
    /** Its value is in one of these, by its type; the other is empty. */
    public final float[] floats;

    public final int[] ints;

    public UniformState(String name, GlslType type, int arrayLength) {
        this.name = name;
        this.type = type;
        this.arrayLength = arrayLength;
        int length = type.components() * Math.max(1, arrayLength);
        boolean isFloat = type.scalar() == Scalar.FLOAT && !type.isSampler();
        floats = new float[isFloat ? length : 0];
        ints = new int[isFloat ? 0 : length];
    }

    @Override
    public String toString() {
        return type + " " + name + (arrayLength > 0 ? "[" + arrayLength + "]" : "");
    }
}
