package easel.model;

import org.joml.Matrix4fc;

/**
 * One draw of a model: a mesh, with a material, in a place. Parts may share meshes and materials.
 *
 * @param node the node that it hangs from, whose name is what the artist called it
 * @param meshIndex its mesh's place in {@link ModelData#meshes()}. Triangles face outward after {@code transform},
 *     even where that mirrors them.
 * @param material how its surface looks
 * @param skinned whether its vertices have joints and weights
 * @param transform from the mesh's space to the model's, at rest; see {@link Pose#transform(Part)} for animation
 * @param bounds where it lies in the model's space, at rest
 */
public record Part(
        Node node, int meshIndex, MaterialData material, boolean skinned, Matrix4fc transform, Bounds bounds) {}
