package easel.cli.viewer;

import easel.Cull;
import easel.Gpu;
import easel.Pipeline;
import easel.Primitive;
import easel.RenderState;
import easel.mesh.Material;
import easel.mesh.MeshData;
import easel.model.JointTexture;
import easel.model.MaterialData;
import easel.model.Model;
import easel.model.Part;
import easel.model.TextureSlot;
import easel.model.TextureUse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes a material for each part, on the variant of the shaders that reads just the attributes which its mesh has. */
final class Surfaces {
    /** The samplers of model.frag, and their slots in the order of its bits. */
    private static final String[] MAPS = {
        "baseColorMap", "normalMap", "metallicMap", "roughnessMap", "occlusionMap", "emissiveMap", "opacityMap"
    };

    private static final TextureSlot[] SLOTS = {
        TextureSlot.BASE_COLOR,
        TextureSlot.NORMAL,
        TextureSlot.METALLIC,
        TextureSlot.ROUGHNESS,
        TextureSlot.OCCLUSION,
        TextureSlot.EMISSIVE,
        TextureSlot.OPACITY
    };

    private static final RenderState TWO_SIDED = RenderState.OPAQUE.withCull(Cull.NONE);
    private static final RenderState TWO_SIDED_TRANSPARENT = RenderState.TRANSPARENT.withCull(Cull.NONE);
    private static final RenderState ONE_SIDED_TRANSPARENT = RenderState.TRANSPARENT.withCull(Cull.BACK);

    private final Gpu gpu;
    private final Model model;
    private final JointTexture joints;
    private final Map<String, Pipeline> pipelines = new HashMap<>();
    private final Map<String, Material> materials = new HashMap<>();

    Surfaces(Gpu gpu, Model model, JointTexture joints) {
        this.gpu = gpu;
        this.model = model;
        this.joints = joints;
    }

    /** Older formats do not say which sides are meant to show, and their triangles are often wound either way. */
    static RenderState state(MaterialData surface) {
        boolean twoSided = surface.doubleSided() || surface.shading() == MaterialData.Shading.PHONG;
        if (surface.alphaMode() == MaterialData.AlphaMode.BLEND) {
            return twoSided ? TWO_SIDED_TRANSPARENT : ONE_SIDED_TRANSPARENT;
        }
        return twoSided ? TWO_SIDED : RenderState.OPAQUE;
    }

    Material of(Part part) {
        MeshData mesh = model.data().meshes().get(part.meshIndex());
        List<String> defines = new ArrayList<>();
        if (mesh.uvs().length > 0) {
            defines.add("UVS");
            if (mesh.secondUvs().length > 0) {
                defines.add("SECOND_UVS");
            }
        }
        if (mesh.colors().length > 0) {
            defines.add("COLORS");
        }
        if (part.skinned()) {
            defines.add("SKINNED");
        }
        Pipeline pipeline = pipelines.computeIfAbsent(defines.toString(), variant -> pipeline(defines, part.skinned()));
        boolean unlit = part.material().shading() == MaterialData.Shading.UNLIT || !hasOwnNormals(mesh);
        return materials.computeIfAbsent(
                defines.toString() + unlit + part.material().index(),
                key -> material(pipeline, part.material(), unlit));
    }

    /** Points and lines whose file has no normals all point up, and light would tell nothing of their shape. */
    private static boolean hasOwnNormals(MeshData mesh) {
        boolean own = mesh.primitive() == Primitive.TRIANGLES;
        for (int y = 1; !own && y < mesh.normals().length; y += 3) {
            own = mesh.normals()[y] != 1;
        }
        return own;
    }

    private Pipeline pipeline(List<String> defines, boolean skinned) {
        Pipeline pipeline =
                Pipeline.load(gpu, "model.vert", "model.frag", RenderState.OPAQUE, defines.toArray(new String[0]));
        if (skinned) {
            pipeline.setTexture("jointMatrices", joints.texture());
        }
        return pipeline;
    }

    private Material material(Pipeline pipeline, MaterialData surface, boolean unlit) {
        Material material = new Material(pipeline);
        material.setVec4("surface.baseColor", surface.baseColor());
        material.setVec3("surface.emissive", surface.emissive());
        material.setFloat("surface.metallic", surface.metallic());
        material.setFloat("surface.roughness", surface.roughness());
        material.setFloat("surface.normalScale", surface.normalScale());
        material.setFloat("surface.occlusionStrength", surface.occlusionStrength());
        material.setFloat("surface.alphaCutoff", surface.alphaCutoff());
        material.setBool("surface.blended", surface.alphaMode() == MaterialData.AlphaMode.BLEND);
        material.setBool("surface.unlit", unlit);
        int secondUvSlots = 0;
        for (int i = 0; i < SLOTS.length; i++) {
            material.setTexture(MAPS[i], model.texture(surface, SLOTS[i]));
            TextureUse use = surface.texture(SLOTS[i]);
            secondUvSlots |= use == null ? 0 : use.uvSet() << i;
        }
        material.setInt("surface.secondUvSlots", secondUvSlots);
        return material;
    }
}
