package easel.assets.compiler;

import easel.Primitive;
import easel.assets.compiler.Geometry.Attribute;
import easel.model.Bounds;
import easel.model.Clip;
import easel.model.MaterialData;
import easel.model.Morph;
import easel.model.Node;
import easel.model.Part;
import easel.model.TextureSlot;
import easel.model.TextureUse;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AITexture;
import org.lwjgl.assimp.Assimp;

/** Converts one model. Only the meshes and materials that some node draws are kept. */
final class ModelConverter {
    /** The formats in which vertices with no faces are a scan's points. */
    private static final Set<String> POINT_CLOUDS = Set.of("ply", "obj", "off");

    private static final int SURFACES = Assimp.aiPrimitiveType_TRIANGLE | Assimp.aiPrimitiveType_POLYGON;

    private record Variant(int assimpMesh, Primitive primitive, boolean mirrored) {}

    private final Report report;
    private final String extension;
    private final boolean gltf;
    private final @Nullable GltfScene gltfScene;
    private final List<AIMesh> sourceMeshes;
    private final List<AIMaterial> sourceMaterials;
    private final NodeTree tree;
    private final List<Clip> clips;
    private final Skeleton skeleton;
    private final Textures textures;
    private final Materials materialConverter;
    private final Map<Integer, MaterialData> materials = new LinkedHashMap<>();
    private final Map<Integer, List<Geometry>> geometries = new HashMap<>();
    private final Map<Variant, Integer> meshIndices = new HashMap<>();
    private final List<Geometry> meshes = new ArrayList<>();
    private final List<Part> parts = new ArrayList<>();

    private ModelConverter(AssimpImport imported, Sources sources, Path output, Report report) {
        this.report = report;
        AIScene scene = imported.scene();
        gltfScene = imported.gltf();
        extension = AssetKind.extension(sources.name());
        gltf = GltfFile.isNamed(extension);
        sourceMeshes = AssimpImport.all(scene.mMeshes(), AIMesh::create);
        sourceMaterials = AssimpImport.all(scene.mMaterials(), AIMaterial::create);
        List<AIAnimation> animations = AssimpImport.all(scene.mAnimations(), AIAnimation::create);
        tree = new NodeTree(
                Objects.requireNonNull(scene.mRootNode()),
                Clips.animatedNodes(animations),
                this::morphs,
                this::instances);
        clips = Clips.convert(animations, gltfScene, tree, report);
        skeleton = new Skeleton(tree, report);
        textures = new Textures(AssimpImport.all(scene.mTextures(), AITexture::create), sources, output, report);
        materialConverter = new Materials(extension, textures, report);
        if (scene.mNumCameras() > 0) {
            report.dropped("cameras' lenses, which are read only from glTF (their nodes are kept)");
        }
        if (scene.mNumLights() > 0) {
            report.dropped("lights, which are read only from glTF (their nodes are kept)");
        }
    }

    static void convert(Sources sources, Path output, Report report) throws IOException {
        try (AssimpImport imported = new AssimpImport(sources, report)) {
            ModelConverter converter = new ModelConverter(imported, sources, output, report);
            converter.addParts();
            for (String image : imported.blendImages()) {
                converter.textures.unused(image);
            }
            converter.write(output);
        }
    }

    private List<Morph> morphs(AINode node) {
        if (gltfScene != null) {
            return gltfScene.morphs(AssimpFiles.text(node.mName()));
        }
        List<Morph> most = List.of();
        IntBuffer indices = node.mMeshes();
        for (int i = 0; indices != null && i < indices.limit(); i++) {
            AIMesh mesh = element(sourceMeshes, indices.get(i), "mesh");
            most = mesh.mNumAnimMeshes() > most.size() ? MorphTargets.describe(mesh, extension.equals("fbx")) : most;
        }
        return most;
    }

    private List<Matrix4f> instances(String node) {
        return gltfScene == null ? List.of() : gltfScene.instances(node);
    }

    private void addParts() throws IOException {
        long triangles = 0;
        long others = 0;
        for (NodeTree.Attachment attachment : tree.attachments) {
            AIMesh mesh = element(sourceMeshes, attachment.mesh(), "mesh");
            if ((mesh.mPrimitiveTypes() & SURFACES) != 0) {
                triangles += mesh.mNumFaces();
            } else {
                others += Meshes.faceCount(mesh) == 0 ? mesh.mNumVertices() : mesh.mNumFaces();
            }
        }
        Limits.checkTriangles(triangles);
        ModelLimits.checkPointsAndLines(others);
        for (NodeTree.Attachment attachment : tree.attachments) {
            if (!geometries.containsKey(attachment.mesh())) {
                geometries.put(attachment.mesh(), prepare(attachment));
            }
            for (Geometry geometry : geometries.getOrDefault(attachment.mesh(), List.of())) {
                addPart(attachment, geometry);
            }
        }
        if (parts.isEmpty()) {
            throw new BadAsset("has no triangles, lines or points. It is truncated, or holds no mesh.");
        }
        PointsAndLines.matchTriangles(meshes);
    }

    private void write(Path output) throws IOException {
        try (ModelWriter out = new ModelWriter(output.resolve(Conversion.RESULT + "model"))) {
            out.nodes(tree.nodes);
            out.images(textures.names);
            out.materials(materials.values());
            out.joints(skeleton.joints);
            out.clips(clips);
            out.meshes(meshes);
            out.parts(parts);
            out.cameras(gltfScene == null ? List.of() : gltfScene.cameras(tree));
            out.lights(gltfScene == null ? List.of() : gltfScene.lights(tree));
        }
    }

    private void addPart(NodeTree.Attachment attachment, Geometry geometry) throws IOException {
        Node node = attachment.node();
        boolean skinned = geometry.has(Attribute.JOINTS);
        Matrix4fc transform = skinned ? skeleton.restTransform(geometry) : node.transform();
        boolean mirrored = geometry.primitive == Primitive.TRIANGLES && transform.determinant3x3() < 0;
        int mesh = meshIndices.computeIfAbsent(new Variant(attachment.mesh(), geometry.primitive, mirrored), key -> {
            meshes.add(mirrored ? geometry.forMirror() : geometry);
            return meshes.size() - 1;
        });
        Bounds bounds = bounds(geometry, attachment.owner().morphs(), transform);
        parts.add(new Part(node, mesh, material(sourceMeshes.get(attachment.mesh())), skinned, transform, bounds));
    }

    private List<Geometry> prepare(NodeTree.Attachment attachment) throws IOException {
        AIMesh source = sourceMeshes.get(attachment.mesh());
        Node node = attachment.owner();
        String name = AssimpFiles.text(source.mName());
        name = !name.isEmpty() ? name : !node.name().isEmpty() ? node.name() : "mesh " + geometries.size();
        List<Geometry> pieces = Meshes.read(source, name, POINT_CLOUDS.contains(extension), report);
        for (Geometry geometry : pieces) {
            if (gltfScene != null) {
                gltfScene
                        .dracoScales(attachment.assimpName(), attachment.slot())
                        .apply(geometry);
            }
            if (source.mNumBones() > 0) {
                skeleton.bind(source, node, geometry);
            }
            if (gltf) {
                GltfUvTransforms.bake(element(sourceMaterials, source.mMaterialIndex(), "material"), geometry, report);
            }
            MorphTargets targets = new MorphTargets(source, geometry);
            if (geometry.primitive == Primitive.TRIANGLES) {
                prepareTriangles(geometry, material(source), gltf && targets.generatesNormals());
            } else {
                PointsAndLines.prepare(geometry);
            }
            targets.finish(gltf);
        }
        return pieces;
    }

    /** {@code bends} is for flat faces that a morph target may turn apart, and which so cannot share a vertex. */
    private void prepareTriangles(Geometry geometry, MaterialData material, boolean bends) {
        geometry.weld();
        Normals.complete(geometry, gltf);
        if (bends) {
            geometry.separateCorners();
        }
        TextureUse normalMap = material.texture(TextureSlot.NORMAL);
        boolean second = normalMap != null && normalMap.uvSet() == 1 && geometry.has(Attribute.SECOND_UV);
        Attribute uvs = second ? Attribute.SECOND_UV : Attribute.UV;
        if (!geometry.has(Attribute.TANGENT) && geometry.has(uvs)) {
            geometry.generateTangents(uvs);
        }
        geometry.optimize();
    }

    private MaterialData material(AIMesh mesh) throws IOException {
        int index = mesh.mMaterialIndex();
        MaterialData material = materials.get(index);
        if (material == null) {
            material = materialConverter.convert(element(sourceMaterials, index, "material"), materials.size());
            materials.put(index, material);
        }
        return material;
    }

    private Bounds bounds(Geometry geometry, List<Morph> morphs, Matrix4fc transform) {
        Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
        Vector3f position = new Vector3f();
        Vector3f scratch = new Vector3f();
        for (int vertex = 0; vertex < geometry.vertexCount(); vertex++) {
            geometry.vector(Attribute.POSITION, vertex, position);
            for (int i = 0; i < geometry.targets.size(); i++) {
                float weight = morphs.get(i).weight();
                if (weight != 0) {
                    position.fma(
                            weight,
                            scratch.set(3 * vertex, geometry.targets.get(i).positions()));
                }
            }
            if (geometry.has(Attribute.JOINTS)) {
                skeleton.skin(geometry, vertex, position, scratch);
            } else {
                transform.transformPosition(position);
            }
            min.min(position);
            max.max(position);
        }
        if (!min.isFinite() || !max.isFinite()) {
            throw new BadAsset("is damaged: mesh \"" + geometry.name + "\" lies at infinity.");
        }
        return new Bounds(min, max);
    }

    private static <T> T element(List<T> list, int index, String what) {
        if (index < 0 || index >= list.size()) {
            throw new BadAsset("is damaged: it uses " + what + " " + index + ", but has " + list.size() + ".");
        }
        return list.get(index);
    }
}
