package easel;

/** Which triangles are dropped before they are shaded. The front is the side whose corners run counterclockwise. */
public enum Cull {
    NONE,
    BACK,
    FRONT
}
