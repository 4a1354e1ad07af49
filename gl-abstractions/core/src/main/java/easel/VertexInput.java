package easel;

import easel.gl.Gl;
import easel.gl.Rule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A vertex array object: which buffers feed which shader inputs, and the index buffer. Closing it leaves its buffers open.
 */
public final class VertexInput extends GpuObject implements Geometry {
    private final List<Source> sources = new ArrayList<>();
    private int usedLocations;
    private @Nullable IndexBuffer indexBuffer;
    private int mode = Gl.TRIANGLES;

    private VertexInput(Gpu gpu) {
        super(gpu, gpu.gl().createVertexArray());
    }

    /** An input of triangles, with no buffers yet: {@code glGenVertexArrays}. */
    public static VertexInput create(Gpu gpu) {
        return new VertexInput(gpu);
    }

    @Override
    public VertexInput label(String label) {
        super.label(label);
        return this;
    }

    @Override
    public VertexInput vertexInput() {
        return this;
    }

    /**
     * Adds a buffer that holds these attributes for each vertex, one after another: {@code glVertexAttribPointer}. The
     * stride and the offsets follow from their sizes.
     */
    public VertexInput perVertex(VertexBuffer buffer, Attribute... attributes) {
        return add(buffer, 0, 0, attributes);
    }

    /** Adds a buffer that holds these attributes for each instance: {@code glVertexAttribPointer}, {@code glVertexAttribDivisor}. */
    public VertexInput perInstance(VertexBuffer buffer, Attribute... attributes) {
        return add(buffer, 0, 1, attributes);
    }

    /**
     * Adds a buffer with a layout that is given in full: {@code glBindVertexArray}, {@code glBindBuffer}, and for each
     * attribute {@code glVertexAttribPointer} and {@code glEnableVertexAttribArray}. See also {@link Attribute#at}.
     *
     * @param stride the bytes from one vertex or instance to the next; 0 for the attributes' own size
     * @param divisor 0 to advance for each vertex, or n to advance once every n instances
     */
    public VertexInput add(VertexBuffer buffer, int stride, int divisor, Attribute... attributes) {
        int[] offsets = new int[attributes.length];
        int end = 0;
        int extent = 0;
        for (int i = 0; i < attributes.length; i++) {
            offsets[i] = attributes[i].offset() < 0 ? end : attributes[i].offset();
            end = offsets[i] + attributes[i].columns() * attributes[i].columnBytes();
            extent = Math.max(extent, end);
        }
        if (extent <= 0) {
            throw Rule.VERTEX_LAYOUT.broken(buffer + " was added to " + this + " with no attributes.");
        }
        Source source = new Source(buffer, stride == 0 ? extent : stride, extent, stride == 0, divisor > 0);
        source.requireWhole();
        gl.bindVertexArray(handle());
        gl.bindBuffer(Gl.ARRAY_BUFFER, buffer.handle());
        for (int i = 0; i < attributes.length; i++) {
            for (int column = 0; column < attributes[i].columns(); column++) {
                point(attributes[i], column, source.stride, offsets[i], divisor);
            }
        }
        sources.add(source);
        return this;
    }

    /** Makes draws take vertices in the order that this buffer lists them: {@code glBindBuffer} to {@code ELEMENT_ARRAY_BUFFER}. */
    public VertexInput indices(IndexBuffer buffer) {
        gl.bindVertexArray(handle());
        gl.bindBuffer(Gl.ELEMENT_ARRAY_BUFFER, buffer.handle());
        indexBuffer = buffer;
        return this;
    }

    /** Joins the vertices as something other than separate triangles. Draws pass this to GL as their mode. */
    public VertexInput primitive(Primitive primitive) {
        mode = primitive.mode();
        return this;
    }

    /** How many indices a full draw takes, or without an index buffer, how many vertices. */
    public int count() {
        return indexBuffer != null ? indexBuffer.count() : vertexCount();
    }

    /** How many vertices its buffers hold now. */
    public int vertexCount() {
        int count = -1;
        for (int i = 0; i < sources.size(); i++) {
            Source source = sources.get(i);
            if (!source.perInstance) {
                count = count < 0 ? source.count() : Math.min(count, source.count());
            }
        }
        if (count < 0) {
            throw Rule.ATTRIBUTE_NOT_FED.broken(
                    this + " has no per-vertex buffer to count its vertices from. Add one, or give the draw a count.");
        }
        return count;
    }

    @Nullable
    IndexBuffer indexBuffer() {
        return indexBuffer;
    }

    int mode() {
        return mode;
    }

    @Override
    void delete(int handle) {
        gl.deleteVertexArray(handle);
    }

    private void point(Attribute attribute, int column, int stride, int offset, int divisor) {
        int location = attribute.location() + column;
        if (location < Integer.SIZE && (usedLocations >> location & 1) != 0) {
            throw Rule.VERTEX_LAYOUT.broken(
                    this + " feeds location " + location + " twice. A matrix takes one location for each column.");
        }
        int start = offset + column * attribute.columnBytes();
        if (attribute.reading() == Attribute.Reading.INTEGER) {
            gl.vertexAttribIPointer(location, attribute.size(), attribute.type(), stride, start);
        } else {
            gl.vertexAttribPointer(
                    location,
                    attribute.size(),
                    attribute.type(),
                    attribute.reading() == Attribute.Reading.NORMALIZED,
                    stride,
                    start);
        }
        if (divisor != 0) {
            gl.vertexAttribDivisor(location, divisor);
        }
        gl.enableVertexAttribArray(location);
        usedLocations |= 1 << location;
    }

    /** One buffer. {@code extent} is how far into it the first vertex's attributes reach. */
    private record Source(VertexBuffer buffer, int stride, int extent, boolean derived, boolean perInstance) {
        int count() {
            requireWhole();
            return buffer.size() < extent ? 0 : (buffer.size() - extent) / stride + 1;
        }

        void requireWhole() {
            if (derived && buffer.size() % stride != 0) {
                throw Rule.VERTEX_LAYOUT.broken(
                        buffer + " has " + buffer.size() + " bytes, and its attributes add up to " + stride
                                + " for each " + (perInstance ? "instance" : "vertex") + ", which leaves "
                                + buffer.size() % stride + " over.");
            }
        }
    }
}
