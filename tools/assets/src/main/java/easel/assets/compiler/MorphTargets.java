package easel.assets.compiler;

import easel.Primitive;
import easel.assets.compiler.Geometry.Attribute;
import easel.model.Morph;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.assimp.AIAnimMesh;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;
import org.lwjgl.util.meshoptimizer.MeshoptStream;

/**
 * Carries one mesh's morph targets through welding and reordering. There can be too many to ride along as attributes, so
 * each vertex only remembers which of Assimp's it came from.
 */
final class MorphTargets {
    /** What a weight of 1 adds to each vertex. */
    record Offsets(FloatBuffer positions, FloatBuffer normals) {}

    private final List<Offsets> targets = new ArrayList<>();
    private final Geometry geometry;
    private final boolean generatesNormals;

    /** Call it while the geometry's vertices are still Assimp's. */
    MorphTargets(AIMesh mesh, Geometry geometry) {
        this.geometry = geometry;
        generatesNormals = !geometry.has(Attribute.NORMAL) && geometry.primitive == Primitive.TRIANGLES;
        boolean relative = mesh.mMethod() == Assimp.aiMorphingMethod_MORPH_RELATIVE;
        ModelLimits.checkVertexBytes(6.0 * Float.BYTES * mesh.mNumAnimMeshes() * mesh.mNumVertices());
        for (AIAnimMesh target : AssimpImport.all(mesh.mAnimMeshes(), AIAnimMesh::create)) {
            if (target.mNumVertices() != mesh.mNumVertices()) {
                throw new BadAsset("is damaged: a morph target of mesh \"" + geometry.name + "\" has other vertices.");
            }
            targets.add(new Offsets(
                    offsets(target.mVertices(), mesh.mVertices(), relative),
                    offsets(target.mNormals(), mesh.mNormals(), relative)));
        }
        if (!targets.isEmpty()) {
            markSources();
        }
    }

    /** The targets of one of Assimp's meshes. It gives FBX's a weight of 1 whatever the file says, so those get 0. */
    static List<Morph> describe(AIMesh mesh, boolean fbx) {
        List<Morph> morphs = new ArrayList<>();
        for (AIAnimMesh target : AssimpImport.all(mesh.mAnimMeshes(), AIAnimMesh::create)) {
            String name = AssimpFiles.text(target.mName());
            // FBX has the name of the channel, a dot, and that of its shape, which is mostly the same.
            name = fbx ? name.replaceFirst("^(.+)\\.\\1$", "$1") : name;
            morphs.add(new Morph(name.isEmpty() ? "target " + morphs.size() : name, fbx ? 0 : target.mWeight()));
        }
        return morphs;
    }

    /** Whether normals must be worked out for each target, as the mesh has none of its own. */
    boolean generatesNormals() {
        return generatesNormals && !targets.isEmpty();
    }

    /** Gives the geometry its offsets, once its vertices are final. */
    void finish(boolean flat) {
        if (targets.isEmpty()) {
            return;
        }
        ModelLimits.checkVertexBytes(6.0 * Float.BYTES * targets.size() * geometry.vertexCount());
        for (Offsets target : targets) {
            FloatBuffer positions = gather(target.positions);
            FloatBuffer normals = generatesNormals ? normalOffsets(positions, flat) : gather(target.normals);
            geometry.targets.add(new Offsets(positions, normals));
        }
    }

    private FloatBuffer offsets(
            AIVector3D.@Nullable Buffer target, AIVector3D.@Nullable Buffer base, boolean relative) {
        FloatBuffer result = BufferUtils.createFloatBuffer(3 * geometry.vertexCount());
        if (target != null && base != null) {
            FloatBuffer to = Meshes.floats(target);
            FloatBuffer from = Meshes.floats(base);
            for (int i = 0; i < result.limit(); i++) {
                float offset = to.get(i) - (relative ? 0 : from.get(i));
                result.put(i, Float.isFinite(offset) ? offset + 0f : 0);
            }
        }
        return result;
    }

    /** Vertices that move alike in every target get the same source, so that they can still be welded. */
    private void markSources() {
        int count = geometry.vertexCount();
        IntBuffer groups = BufferUtils.createIntBuffer(count);
        IntBuffer refined = BufferUtils.createIntBuffer(count);
        MeshoptStream.Buffer streams = MeshoptStream.create(3);
        for (Offsets target : targets) {
            Geometry.describe(streams.get(0), MemoryUtil.memAddress(groups), 1);
            Geometry.describe(streams.get(1), MemoryUtil.memAddress(target.positions), 3);
            Geometry.describe(streams.get(2), MemoryUtil.memAddress(target.normals), 3);
            MeshOptimizer.nmeshopt_generateVertexRemapMulti(
                    MemoryUtil.memAddress(refined), MemoryUtil.NULL, count, count, streams.address(), 3);
            groups.put(0, refined, 0, count);
        }
        int[] member = new int[count];
        for (int vertex = 0; vertex < count; vertex++) {
            member[groups.get(vertex)] = vertex;
        }
        FloatBuffer sources = geometry.add(Attribute.MORPH_SOURCE);
        for (int vertex = 0; vertex < count; vertex++) {
            sources.put(vertex, Float.intBitsToFloat(member[groups.get(vertex)]));
        }
    }

    private FloatBuffer gather(FloatBuffer bySource) {
        FloatBuffer sources = geometry.get(Attribute.MORPH_SOURCE);
        FloatBuffer result = BufferUtils.createFloatBuffer(3 * geometry.vertexCount());
        for (int i = 0; i < result.limit(); i++) {
            result.put(i, bySource.get(3 * Float.floatToRawIntBits(sources.get(i / 3)) + i % 3));
        }
        return result;
    }

    private FloatBuffer normalOffsets(FloatBuffer positionOffsets, boolean flat) {
        Geometry moved = new Geometry(geometry.name, geometry.primitive, geometry.vertexCount(), geometry.indices);
        FloatBuffer positions = moved.add(Attribute.POSITION);
        FloatBuffer atRest = geometry.get(Attribute.POSITION);
        for (int i = 0; i < positions.limit(); i++) {
            positions.put(i, atRest.get(i) + positionOffsets.get(i));
        }
        FloatBuffer corners = Normals.ofCorners(moved, flat);
        FloatBuffer normals = geometry.get(Attribute.NORMAL);
        FloatBuffer result = BufferUtils.createFloatBuffer(positions.limit());
        for (int i = 0; i < corners.limit(); i++) {
            int at = 3 * geometry.indices.get(i / 3) + i % 3;
            result.put(at, corners.get(i) - normals.get(at));
        }
        return result;
    }
}
