package easel.assets.compiler;

import easel.assets.compiler.Geometry.Attribute;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.StructBuffer;

/** Copies what one of Assimp's meshes has into a {@link Geometry}. */
final class Meshes {
    private Meshes() {}

    /** Null if the mesh has no triangles. */
    static @Nullable Geometry read(AIMesh mesh, String name, Report report) {
        if (MemoryUtil.memGetAddress(mesh.address() + AIMesh.MVERTICES) == MemoryUtil.NULL) {
            return null;
        }
        IntBuffer indices = triangles(mesh, report);
        if (indices.limit() == 0) {
            return null;
        }
        Geometry geometry = new Geometry(name, mesh.mNumVertices(), indices);
        copy(mesh.mVertices(), geometry, Attribute.POSITION);
        copy(mesh.mNormals(), geometry, Attribute.NORMAL);
        copy(mesh.mTextureCoords(0), geometry, Attribute.UV);
        copy(mesh.mColors(0), geometry, Attribute.COLOR);
        copy(mesh.mTextureCoords(1), geometry, Attribute.SECOND_UV);
        copyTangents(mesh, geometry);
        if (mesh.mTextureCoords(2) != null) {
            report.dropped("texture coordinates past the second set");
        }
        if (mesh.mColors(1) != null) {
            report.dropped("vertex colors past the first set");
        }
        if (mesh.mNumAnimMeshes() > 0) {
            report.dropped("morph targets (blend shapes)");
        }
        return geometry;
    }

    private static IntBuffer triangles(AIMesh mesh, Report report) {
        long faces = MemoryUtil.memGetAddress(mesh.address() + AIMesh.MFACES);
        int count = faces == MemoryUtil.NULL ? 0 : mesh.mNumFaces();
        FloatBuffer positions = floats(mesh.mVertices());
        IntBuffer indices = BufferUtils.createIntBuffer(3 * count);
        Vector3f position = new Vector3f();
        boolean others = count == 0;
        boolean unplaced = false;
        for (int i = 0; i < count; i++) {
            long face = faces + (long) i * AIFace.SIZEOF;
            if (AIFace.nmNumIndices(face) != 3) {
                others = true;
                continue;
            }
            boolean finite = true;
            for (int corner = 0; corner < 3; corner++) {
                int vertex = AssimpImport.index(face, corner);
                finite &= position.set(3 * vertex, positions).isFinite();
                indices.put(vertex);
            }
            if (!finite) {
                unplaced = true;
                indices.position(indices.position() - 3);
            }
        }
        if (others) {
            report.dropped("points and lines");
        }
        if (unplaced) {
            report.dropped("triangles whose corners are not numbers");
        }
        return indices.flip();
    }

    private static void copy(@Nullable StructBuffer<?, ?> source, Geometry geometry, Attribute attribute) {
        if (source == null) {
            return;
        }
        FloatBuffer from = floats(source);
        FloatBuffer to = geometry.add(attribute);
        int stride = source.sizeof() / Float.BYTES;
        for (int vertex = 0; vertex < geometry.vertexCount(); vertex++) {
            for (int i = 0; i < attribute.width; i++) {
                float value = from.get(vertex * stride + i);
                // Adding zero turns -0 into 0, so that equal vertices have equal bits.
                to.put(vertex * attribute.width + i, Float.isFinite(value) ? value + 0f : 0);
            }
        }
    }

    /** Keeps a file's own tangents, which its normal maps were baked with, unless any is unusable. */
    private static void copyTangents(AIMesh mesh, Geometry geometry) {
        AIVector3D.Buffer givenTangents = mesh.mTangents();
        AIVector3D.Buffer givenBitangents = mesh.mBitangents();
        if (givenTangents == null || givenBitangents == null || !geometry.has(Attribute.NORMAL)) {
            return;
        }
        FloatBuffer tangents = floats(givenTangents);
        FloatBuffer bitangents = floats(givenBitangents);
        FloatBuffer result = geometry.add(Attribute.TANGENT);
        Vector3f tangent = new Vector3f();
        Vector3f bitangent = new Vector3f();
        Vector3f normal = new Vector3f();
        for (int vertex = 0; vertex < geometry.vertexCount(); vertex++) {
            if (!tangent.set(3 * vertex, tangents).normalize().isFinite()) {
                geometry.attributes.remove(Attribute.TANGENT);
                return;
            }
            bitangent.set(3 * vertex, bitangents);
            float side = geometry.vector(Attribute.NORMAL, vertex, normal)
                    .cross(tangent)
                    .dot(bitangent);
            tangent.get(4 * vertex, result);
            result.put(4 * vertex + 3, side < 0 ? -1 : 1);
        }
    }

    private static FloatBuffer floats(StructBuffer<?, ?> structs) {
        return MemoryUtil.memFloatBuffer(structs.address(), structs.limit() * (structs.sizeof() / Float.BYTES));
    }
}
