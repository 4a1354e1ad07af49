package easel.gl;

/**
 * A uniform, vertex input or fragment output. A struct is listed member by member, as GL does: {@code lights[2].color}.
 *
 * @param name its name; an array's has no final {@code [0]}
 * @param type its type, or that of each element
 * @param arrayLength how many elements it has; 0 unless it is an array
 * @param location its {@code layout(location)}, or -1
 */
public record Variable(String name, GlslType type, int arrayLength, int location) {}
