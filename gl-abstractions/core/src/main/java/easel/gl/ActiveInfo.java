package easel.gl;

/**
 * A driver's description of a variable in a linked program.
 *
 * @param name its name; an array's ends in {@code [0]}
 * @param type its GLSL type as a GL constant, such as {@code FLOAT_VEC3}
 * @param size how many elements it has; 1 unless it is an array
 */
public record ActiveInfo(String name, int type, int size) {
    /** Its name without a final {@code [0]}. */
    public String baseName() {
        return arrayLength() > 0 ? name.substring(0, name.length() - 3) : name;
    }

    /** How many elements it has; 0 unless it is an array. */
    public int arrayLength() {
        return name.endsWith("[0]") ? size : 0;
    }
}
