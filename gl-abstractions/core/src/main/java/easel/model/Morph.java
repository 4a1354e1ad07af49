package easel.model;

/**
 * One morph target of the meshes on a node. Its offsets are at the same place in each mesh's {@code morphTargets()}.
 *
 * @param name what the artist called it, or else "target 0", "target 1" and so on
 * @param weight how much of it applies at rest
 */
public record Morph(String name, float weight) {}
