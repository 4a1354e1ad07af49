package easel.assets.compiler;

import easel.assets.compiler.Geometry.Attribute;
import easel.model.Bounds;
import easel.model.Clip;
import easel.model.MaterialData;
import easel.model.Node;
import easel.model.Part;
import easel.model.TextureSlot;
import easel.model.TextureUse;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AITexture;

/** Converts one model. Only the meshes and materials that some node draws are kept. */
final class ModelConverter {
    private record Variant(int assimpMesh, boolean mirrored) {}

    private final Report report;
    private final boolean gltf;
    private final List<AIMesh> sourceMeshes;
    private final List<AIMaterial> sourceMaterials;
    private final NodeTree tree;
    private final List<Clip> clips;
    private final Skeleton skeleton;
    private final Textures textures;
    private final Materials materialConverter;
    private final Map<Integer, MaterialData> materials = new LinkedHashMap<>();
    private final Map<Integer, Optional<Geometry>> geometries = new HashMap<>();
    private final Map<Variant, Integer> meshIndices = new HashMap<>();
    private final List<Geometry> meshes = new ArrayList<>();
    private final List<Part> parts = new ArrayList<>();

    private ModelConverter(AIScene scene, Sources sources, Path output, Report report) {
        this.report = report;
        String extension = AssetKind.extension(sources.name());
        gltf = GltfFile.isNamed(extension);
        sourceMeshes = AssimpImport.all(scene.mMeshes(), AIMesh::create);
        sourceMaterials = AssimpImport.all(scene.mMaterials(), AIMaterial::create);
        List<AIAnimation> animations = AssimpImport.all(scene.mAnimations(), AIAnimation::create);
        tree = new NodeTree(Objects.requireNonNull(scene.mRootNode()), Clips.animatedNodes(animations));
        clips = Clips.convert(animations, tree, report);
        skeleton = new Skeleton(tree, report);
        textures = new Textures(AssimpImport.all(scene.mTextures(), AITexture::create), sources, output, report);
        materialConverter = new Materials(extension, textures);
        if (scene.mNumCameras() > 0) {
            report.dropped("cameras' lenses (their nodes are kept)");
        }
        if (scene.mNumLights() > 0) {
            report.dropped("lights (their nodes are kept)");
        }
    }

    static void convert(Sources sources, Path output, Report report) throws IOException {
        try (AssimpImport imported = new AssimpImport(sources, report)) {
            new ModelConverter(imported.scene(), sources, output, report).write(output);
        }
    }

    private void write(Path output) throws IOException {
        long drawn = 0;
        for (NodeTree.Attachment attachment : tree.attachments) {
            drawn += element(sourceMeshes, attachment.mesh(), "mesh").mNumFaces();
        }
        Limits.checkTriangles(drawn);
        for (NodeTree.Attachment attachment : tree.attachments) {
            addPart(attachment.node(), attachment.mesh());
        }
        if (parts.isEmpty()) {
            throw new BadAsset("has no triangles. It is truncated, or holds no mesh, or only points and lines, which"
                    + " are not supported.");
        }
        try (ModelWriter out = new ModelWriter(output.resolve(Conversion.RESULT + "model"))) {
            out.nodes(tree.nodes);
            out.images(textures.names);
            out.materials(materials.values());
            out.joints(skeleton.joints);
            out.clips(clips);
            out.meshes(meshes);
            out.parts(parts);
        }
    }

    private void addPart(Node node, int meshIndex) throws IOException {
        AIMesh source = sourceMeshes.get(meshIndex);
        if (!geometries.containsKey(meshIndex)) {
            geometries.put(meshIndex, Optional.ofNullable(prepare(source, node)));
        }
        Geometry geometry = geometries.getOrDefault(meshIndex, Optional.empty()).orElse(null);
        if (geometry == null) {
            return;
        }
        boolean skinned = geometry.has(Attribute.JOINTS);
        Matrix4fc transform = skinned ? skeleton.restTransform(geometry) : node.transform();
        int mesh = meshIndices.computeIfAbsent(new Variant(meshIndex, transform.determinant3x3() < 0), variant -> {
            meshes.add(variant.mirrored ? geometry.forMirror() : geometry);
            return meshes.size() - 1;
        });
        parts.add(new Part(node, mesh, material(source), skinned, transform, bounds(geometry, transform)));
    }

    private @Nullable Geometry prepare(AIMesh source, Node node) throws IOException {
        String name = AssimpFiles.text(source.mName());
        name = !name.isEmpty() ? name : !node.name().isEmpty() ? node.name() : "mesh " + geometries.size();
        Geometry geometry = Meshes.read(source, name, report);
        if (geometry == null) {
            return null;
        }
        if (source.mNumBones() > 0) {
            skeleton.bind(source, node, geometry);
        }
        if (gltf) {
            GltfUvTransforms.bake(element(sourceMaterials, source.mMaterialIndex(), "material"), geometry, report);
        }
        geometry.weld();
        Normals.complete(geometry, gltf);
        TextureUse normalMap = material(source).texture(TextureSlot.NORMAL);
        boolean second = normalMap != null && normalMap.uvSet() == 1 && geometry.has(Attribute.SECOND_UV);
        Attribute uvs = second ? Attribute.SECOND_UV : Attribute.UV;
        if (!geometry.has(Attribute.TANGENT) && geometry.has(uvs)) {
            geometry.generateTangents(uvs);
        }
        geometry.optimize();
        return geometry;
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

    private Bounds bounds(Geometry geometry, Matrix4fc transform) {
        Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
        Vector3f position = new Vector3f();
        Vector3f scratch = new Vector3f();
        for (int vertex = 0; vertex < geometry.vertexCount(); vertex++) {
            geometry.vector(Attribute.POSITION, vertex, position);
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
