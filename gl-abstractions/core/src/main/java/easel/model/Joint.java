package easel.model;

import org.joml.Matrix4fc;

/**
 * A node that skinned vertices follow. A vertex names its joints by their place in {@link ModelData#joints()}.
 *
 * @param node the node, which clips move
 * @param inverseBind from the mesh's space to the node's, as they stood when the skin was bound
 */
public record Joint(Node node, Matrix4fc inverseBind) {}
