package easel;

import easel.gl.DataTypes;
import easel.gl.Gl;

/**
 * One field of a vertex, and the shader input that it feeds.
 *
 * @param location the input's {@code layout(location = N)}
 * @param size the components in it, or in each of its columns
 * @param columns 1 unless it is a matrix, which takes one location for each column
 * @param type how each component is stored, such as {@code Gl.FLOAT}
 * @param reading what the shader makes of the stored numbers
 * @param offset where it starts in the vertex, in bytes; -1 to follow the attribute before it
 */
public record Attribute(int location, int size, int columns, int type, Reading reading, int offset) {
    /** What a shader makes of stored numbers. */
    public enum Reading {
        /** Floats of the same value. */
        FLOAT,
        /** Floats from 0 to 1, or from -1 to 1 for a signed type. */
        NORMALIZED,
        /** Integers, for an {@code int} or {@code uint} input. */
        INTEGER
    }

    /** One to four floats. */
    public static Attribute floats(int location, int size) {
        return new Attribute(location, size, 1, Gl.FLOAT, Reading.FLOAT, -1);
    }

    /** Two floats. */
    public static Attribute vec2(int location) {
        return floats(location, 2);
    }

    /** Three floats. */
    public static Attribute vec3(int location) {
        return floats(location, 3);
    }

    /** Four floats. */
    public static Attribute vec4(int location) {
        return floats(location, 4);
    }

    /** Nine floats, column by column, at three locations from this one. */
    public static Attribute mat3(int location) {
        return new Attribute(location, 3, 3, Gl.FLOAT, Reading.FLOAT, -1);
    }

    /** Sixteen floats, column by column, at four locations from this one. */
    public static Attribute mat4(int location) {
        return new Attribute(location, 4, 4, Gl.FLOAT, Reading.FLOAT, -1);
    }

    /** Integers that the shader reads as fractions, such as a color in four {@code Gl.UNSIGNED_BYTE}s. */
    public static Attribute normalized(int location, int size, int type) {
        return new Attribute(location, size, 1, type, Reading.NORMALIZED, -1);
    }

    /** Integers that stay integers. A signed type feeds an {@code int} input, and an unsigned one a {@code uint}. */
    public static Attribute integers(int location, int size, int type) {
        return new Attribute(location, size, 1, type, Reading.INTEGER, -1);
    }

    /** The same attribute at a given byte offset. */
    public Attribute at(int byteOffset) {
        return new Attribute(location, size, columns, type, reading, byteOffset);
    }

    /** The bytes in one column, which is all of it unless it is a matrix. */
    int columnBytes() {
        return DataTypes.bytes(type) * (DataTypes.isPacked(type) ? 1 : size);
    }
}
