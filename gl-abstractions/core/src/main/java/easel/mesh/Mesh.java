package easel.mesh;

import easel.Attribute;
import easel.Buffer;
import easel.Geometry;
import easel.Gpu;
import easel.IndexBuffer;
import easel.VertexBuffer;
import easel.VertexInput;
import java.util.ArrayList;
import java.util.List;

/** A mesh on the GPU: a buffer for each attribute, an index buffer, and the {@link VertexInput} that joins them. */
public final class Mesh implements Geometry, AutoCloseable {
    /** The location of {@code in vec3 position}. */
    public static final int POSITION = 0;
    /** The location of {@code in vec3 normal}. */
    public static final int NORMAL = 1;
    /** The location of {@code in vec2 uv}. */
    public static final int UV = 2;
    /** The location of {@code in vec4 tangent}. */
    public static final int TANGENT = 3;
    /** The location of {@code in vec4 color}. */
    public static final int COLOR = 4;
    /** The location of {@code in vec2 secondUv}. */
    public static final int SECOND_UV = 5;
    /** The location of {@code in vec4 joints}. */
    public static final int JOINTS = 6;
    /** The location of {@code in vec4 weights}. */
    public static final int WEIGHTS = 7;

    private final List<Buffer> buffers = new ArrayList<>();
    private final VertexInput vertexInput;

    private Mesh(Gpu gpu, MeshData data) {
        IndexBuffer indices = IndexBuffer.of(gpu, data.indices());
        buffers.add(indices);
        vertexInput = VertexInput.create(gpu).indices(indices).primitive(data.primitive());
        add(gpu, data.positions(), Attribute.vec3(POSITION));
        add(gpu, data.normals(), Attribute.vec3(NORMAL));
        add(gpu, data.uvs(), Attribute.vec2(UV));
        add(gpu, data.tangents(), Attribute.vec4(TANGENT));
        add(gpu, data.colors(), Attribute.vec4(COLOR));
        add(gpu, data.secondUvs(), Attribute.vec2(SECOND_UV));
        add(gpu, data.joints(), Attribute.vec4(JOINTS));
        add(gpu, data.weights(), Attribute.vec4(WEIGHTS));
    }

    /** Copies a mesh to the GPU. */
    public static Mesh upload(Gpu gpu, MeshData data) {
        return new Mesh(gpu, data);
    }

    /** What a pipeline draws. Per-instance buffers can be added to it. */
    @Override
    public VertexInput vertexInput() {
        return vertexInput;
    }

    /** Names it, and its buffers, in errors and traces. */
    public Mesh label(String label) {
        vertexInput.label(label);
        for (Buffer buffer : buffers) {
            buffer.label(label);
        }
        return this;
    }

    /** Frees it early. */
    @Override
    public void close() {
        vertexInput.close();
        for (Buffer buffer : buffers) {
            buffer.close();
        }
    }

    private void add(Gpu gpu, float[] values, Attribute attribute) {
        if (values.length > 0) {
            VertexBuffer buffer = VertexBuffer.of(gpu, values);
            buffers.add(buffer);
            vertexInput.perVertex(buffer, attribute);
        }
    }
}
