package easel.shaders.bindings;

import easel.gl.GlslType;
import easel.gl.Scalar;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One way to set a GLSL type from Java.
 *
 * @param parameters the method's parameters
 * @param before statements that fill the scratch arrays, each with its line break
 * @param call what is called on the value's handle
 */
record Setter(String parameters, String before, String call) {
    private static final List<String> COMPONENTS = List.of("x", "y", "z", "w");

    private Setter(String parameters, String call) {
        this(parameters, "", call);
    }

    /** The ways to set one value. */
    static List<Setter> of(GlslType type) {
        if (type.isSampler()) {
            return List.of(new Setter("Texture texture", "setTexture(texture)"));
        }
        String name = Names.pascalCase(type.toString());
        List<String> parts = COMPONENTS.subList(0, type.rows());
        String number = type.scalar() == Scalar.FLOAT ? "float" : type.scalar() == Scalar.BOOL ? "boolean" : "int";
        String parameters = parts.stream().map(part -> number + " " + part).collect(Collectors.joining(", "));
        return List.copyOf(
                switch (type) {
                    case FLOAT, INT, UINT, BOOL -> List.of(new Setter(number + " value", "set" + name + "(value)"));
                    case VEC2, VEC3, VEC4 ->
                        List.of(
                                new Setter(parameters, "set" + name + "(" + String.join(", ", parts) + ")"),
                                new Setter("Vector" + type.rows() + "fc value", "set" + name + "(value)"));
                    case MAT3, MAT4 -> List.of(new Setter(joml(type) + " value", "set" + name + "(value)"));
                    case MAT2, MAT3X2, MAT4X3 ->
                        List.of(new Setter(
                                joml(type) + " value", packed(type, "value.get(floats), " + type.components())));
                    case MAT2X3, MAT2X4, MAT3X4, MAT4X2 ->
                        List.of(new Setter("float[] columns", packed(type, "columns")));
                    default ->
                        List.of(new Setter(
                                parameters,
                                IntStream.range(0, parts.size())
                                        .mapToObj(i -> "ints[" + i + "] = " + parts.get(i)
                                                + (type.scalar() == Scalar.BOOL ? " ? 1 : 0;\n" : ";\n"))
                                        .collect(Collectors.joining()),
                                packed(type, "ints, " + type.rows())));
                });
    }

    /** The way to set an array from its start, unless its elements can only be set one by one. */
    static Optional<Setter> ofArray(GlslType type) {
        if (type.isSampler()) {
            return Optional.empty();
        }
        return Optional.of(
                switch (type) {
                    case VEC3 -> new Setter("Vector3fc[] values", "setVec3s(values)");
                    case MAT4 -> new Setter("Matrix4fc[] values", "setMat4s(values)");
                    default ->
                        new Setter(
                                (type.scalar() == Scalar.FLOAT ? "float" : "int") + "[] packed",
                                packed(type, "packed"));
                });
    }

    private static String joml(GlslType matrix) {
        return matrix.toString().replace("mat", "Matrix") + "fc";
    }

    /** Booleans are set as signed integers. */
    private static String packed(GlslType type, String arguments) {
        return "set(GlslType." + type.name().replace("BOOL", "INT").replace("BVEC", "IVEC") + ", " + arguments + ")";
    }
}
