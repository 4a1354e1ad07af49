package easel.assets.compiler;

import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_generateTangents;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_generateVertexRemapMulti;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_optimizeVertexCache;

import easel.Primitive;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3f;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;
import org.lwjgl.util.meshoptimizer.MeshoptStream;

/** Indexed triangles, lines or points in native memory, where meshoptimizer can work on them. */
final class Geometry {
    /** In the order of their locations, which is also that of a compiled file. */
    enum Attribute {
        POSITION(3),
        NORMAL(3),
        UV(2),
        TANGENT(4),
        COLOR(4),
        SECOND_UV(2),
        JOINTS(4),
        WEIGHTS(4),
        /** The bits of an int: the vertex of Assimp's whose morph offsets this one has. It is not written out. */
        MORPH_SOURCE(1);

        final int width;

        Attribute(int width) {
            this.width = width;
        }
    }

    final String name;
    final Primitive primitive;
    final List<MorphTargets.Offsets> targets = new ArrayList<>();
    final Map<Attribute, FloatBuffer> attributes = new EnumMap<>(Attribute.class);
    final IntBuffer indices;
    private int vertexCount;

    Geometry(String name, Primitive primitive, int vertexCount, IntBuffer indices) {
        this.name = name;
        this.primitive = primitive;
        this.vertexCount = vertexCount;
        this.indices = indices;
    }

    int vertexCount() {
        return vertexCount;
    }

    boolean has(Attribute attribute) {
        return attributes.containsKey(attribute);
    }

    FloatBuffer get(Attribute attribute) {
        return Objects.requireNonNull(attributes.get(attribute));
    }

    /** Gives every vertex an attribute of zeros, to be filled in. */
    FloatBuffer add(Attribute attribute) {
        attributes.put(attribute, BufferUtils.createFloatBuffer(vertexCount * attribute.width));
        return get(attribute);
    }

    /** Gives every vertex the same value of an attribute, unless the mesh has it. */
    void fillIfAbsent(Attribute attribute, float... value) {
        if (!has(attribute)) {
            FloatBuffer values = add(attribute);
            for (int at = 0; at < values.limit(); at += value.length) {
                values.put(at, value);
            }
        }
    }

    /** The first three components of one vertex's attribute. */
    Vector3f vector(Attribute attribute, int vertex, Vector3f result) {
        return result.set(vertex * attribute.width, get(attribute));
    }

    /** Merges vertices that are equal in every attribute, and drops those that no triangle uses. */
    void weld() {
        MeshoptStream.Buffer streams = MeshoptStream.create(attributes.size());
        attributes.forEach(
                (attribute, values) -> describe(streams.get(), MemoryUtil.memAddress(values), attribute.width));
        IntBuffer remap = BufferUtils.createIntBuffer(vertexCount);
        reorder(remap, (int) meshopt_generateVertexRemapMulti(remap, indices, vertexCount, streams.flip()));
    }

    /** Keeps the vertices that are used, in the order of their first use. Unlike welding, it suits any primitive. */
    void dropUnused() {
        IntBuffer remap = BufferUtils.createIntBuffer(vertexCount);
        MemoryUtil.memSet(remap, -1);
        int used = 0;
        for (int i = 0; i < indices.limit(); i++) {
            if (remap.get(indices.get(i)) < 0) {
                remap.put(indices.get(i), used++);
            }
        }
        reorder(remap, used);
    }

    /** Gives each corner of each triangle a vertex of its own. */
    void separateCorners() {
        IntBuffer split = BufferUtils.createIntBuffer(indices.limit());
        for (int corner = 0; corner < split.limit(); corner++) {
            split.put(corner, corner);
        }
        split(split, split.limit());
    }

    /** Adds an attribute that is given for each corner of each triangle, splitting vertices whose corners disagree. */
    void addByCorner(Attribute added, FloatBuffer corners) {
        MeshoptStream.Buffer streams = MeshoptStream.create(2);
        describe(streams.get(0), MemoryUtil.memAddress(indices), 1);
        describe(streams.get(1), MemoryUtil.memAddress(corners), added.width);
        IntBuffer split = BufferUtils.createIntBuffer(indices.limit());
        int newCount = (int) MeshOptimizer.nmeshopt_generateVertexRemapMulti(
                MemoryUtil.memAddress(split), MemoryUtil.NULL, split.limit(), split.limit(), streams.address(), 2);
        attributes.remove(added);
        split(split, newCount);
        FloatBuffer values = add(added);
        for (int corner = 0; corner < split.limit(); corner++) {
            copy(added, corners, corner, values, split.get(corner));
        }
    }

    /** Takes new indices, each of which stands for a copy of the vertex that its corner had. */
    private void split(IntBuffer split, int newCount) {
        vertexCount = newCount;
        attributes.replaceAll((attribute, old) -> {
            FloatBuffer values = BufferUtils.createFloatBuffer(vertexCount * attribute.width);
            for (int corner = 0; corner < split.limit(); corner++) {
                copy(attribute, old, indices.get(corner), values, split.get(corner));
            }
            return values;
        });
        indices.put(0, split, 0, split.limit());
    }

    /** Tangents that follow one set of texture coordinates, as the tools that bake normal maps compute them. */
    void generateTangents(Attribute uvs) {
        FloatBuffer corners = BufferUtils.createFloatBuffer(indices.limit() * Attribute.TANGENT.width);
        meshopt_generateTangents(
                corners,
                indices,
                indices.limit(),
                get(Attribute.POSITION),
                vertexCount,
                3L * Float.BYTES,
                get(Attribute.NORMAL),
                3L * Float.BYTES,
                get(uvs),
                2L * Float.BYTES,
                0);
        addByCorner(Attribute.TANGENT, corners);
    }

    /** Orders triangles so that the GPU can reuse the vertices that it has just shaded, and vertices by first use. */
    void optimize() {
        meshopt_optimizeVertexCache(indices, indices, vertexCount);
        dropUnused();
    }

    /** The same mesh for use under a transform that mirrors, which reverses both winding and handedness. */
    Geometry forMirror() {
        IntBuffer reversed = BufferUtils.createIntBuffer(indices.limit());
        for (int i = 0; i < indices.limit(); i += 3) {
            reversed.put(i, indices.get(i)).put(i + 1, indices.get(i + 2)).put(i + 2, indices.get(i + 1));
        }
        Geometry mirrored = new Geometry(name, primitive, vertexCount, reversed);
        mirrored.targets.addAll(targets);
        mirrored.attributes.putAll(attributes);
        if (has(Attribute.TANGENT)) {
            FloatBuffer tangents = mirrored.add(Attribute.TANGENT).put(0, get(Attribute.TANGENT), 0, 4 * vertexCount);
            for (int w = 3; w < tangents.limit(); w += 4) {
                tangents.put(w, -tangents.get(w));
            }
        }
        return mirrored;
    }

    private void reorder(IntBuffer remap, int newCount) {
        for (int i = 0; i < indices.limit(); i++) {
            indices.put(i, remap.get(indices.get(i)));
        }
        attributes.replaceAll((attribute, old) -> {
            FloatBuffer values = BufferUtils.createFloatBuffer(newCount * attribute.width);
            MeshOptimizer.nmeshopt_remapVertexBuffer(
                    MemoryUtil.memAddress(values),
                    MemoryUtil.memAddress(old),
                    vertexCount,
                    (long) attribute.width * Float.BYTES,
                    MemoryUtil.memAddress(remap));
            return values;
        });
        vertexCount = newCount;
    }

    private static void copy(Attribute attribute, FloatBuffer from, int source, FloatBuffer to, int target) {
        for (int i = 0; i < attribute.width; i++) {
            to.put(target * attribute.width + i, from.get(source * attribute.width + i));
        }
    }

    static void describe(MeshoptStream stream, long address, int words) {
        MemoryUtil.memPutAddress(stream.address() + MeshoptStream.DATA, address);
        MemoryUtil.memPutAddress(stream.address() + MeshoptStream.SIZE, 4L * words);
        MemoryUtil.memPutAddress(stream.address() + MeshoptStream.STRIDE, 4L * words);
    }
}
