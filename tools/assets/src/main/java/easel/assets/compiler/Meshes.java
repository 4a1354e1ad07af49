package easel.assets.compiler;

import easel.Primitive;
import easel.assets.compiler.Geometry.Attribute;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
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
    private static final List<Primitive> BY_CORNERS = List.of(Primitive.POINTS, Primitive.LINES, Primitive.TRIANGLES);

    private Meshes() {}

    /**
     * One geometry for each of triangles, lines and points that the mesh has.
     *
     * @param cloud whether a mesh with no faces at all means its vertices as points
     */
    static List<Geometry> read(AIMesh mesh, String name, boolean cloud, Report report) {
        List<Geometry> geometries = new ArrayList<>();
        if (MemoryUtil.memGetAddress(mesh.address() + AIMesh.MVERTICES) == MemoryUtil.NULL) {
            return geometries;
        }
        for (int corners = 3; corners >= 1; corners--) {
            IntBuffer indices = indices(mesh, corners, cloud, report);
            if (indices.limit() > 0) {
                Geometry geometry = new Geometry(name, BY_CORNERS.get(corners - 1), mesh.mNumVertices(), indices);
                copy(mesh.mVertices(), geometry, Attribute.POSITION);
                copy(mesh.mNormals(), geometry, Attribute.NORMAL);
                copy(mesh.mTextureCoords(0), geometry, Attribute.UV);
                copy(mesh.mColors(0), geometry, Attribute.COLOR);
                copy(mesh.mTextureCoords(1), geometry, Attribute.SECOND_UV);
                copyTangents(mesh, geometry);
                geometries.add(geometry);
            }
        }
        if (mesh.mTextureCoords(2) != null) {
            report.dropped("texture coordinates past the second set");
        }
        if (mesh.mColors(1) != null) {
            report.dropped("vertex colors past the first set");
        }
        if (faceCount(mesh) == 0 && !cloud) {
            report.dropped("vertices that belong to no face");
        }
        return geometries;
    }

    static int faceCount(AIMesh mesh) {
        return MemoryUtil.memGetAddress(mesh.address() + AIMesh.MFACES) == MemoryUtil.NULL ? 0 : mesh.mNumFaces();
    }

    /** Those of the faces that have so many corners. */
    private static IntBuffer indices(AIMesh mesh, int corners, boolean cloud, Report report) {
        long faces = MemoryUtil.memGetAddress(mesh.address() + AIMesh.MFACES);
        boolean bare = cloud && corners == 1 && faceCount(mesh) == 0;
        int count = bare ? mesh.mNumVertices() : faceCount(mesh);
        int matching = 0;
        for (int i = 0; i < count; i++) {
            matching += bare || AIFace.nmNumIndices(faces + (long) i * AIFace.SIZEOF) == corners ? 1 : 0;
        }
        FloatBuffer positions = floats(mesh.mVertices());
        IntBuffer indices = BufferUtils.createIntBuffer(corners * matching);
        Vector3f position = new Vector3f();
        for (int i = 0; matching > 0 && i < count; i++) {
            long face = faces + (long) i * AIFace.SIZEOF;
            if (!bare && AIFace.nmNumIndices(face) != corners) {
                continue;
            }
            boolean finite = true;
            for (int corner = 0; corner < corners; corner++) {
                int vertex = bare ? i : AssimpImport.index(face, corner);
                finite &= position.set(3 * vertex, positions).isFinite();
                indices.put(vertex);
            }
            if (!finite) {
                indices.position(indices.position() - corners);
            }
        }
        if (indices.hasRemaining()) {
            report.dropped((corners == 3 ? "triangles whose corners" : "points and lines whose positions")
                    + " are not numbers");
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

    static FloatBuffer floats(StructBuffer<?, ?> structs) {
        return MemoryUtil.memFloatBuffer(structs.address(), structs.limit() * (structs.sizeof() / Float.BYTES));
    }
}
