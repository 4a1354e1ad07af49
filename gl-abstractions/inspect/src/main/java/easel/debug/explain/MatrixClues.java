package easel.debug.explain;

import easel.debug.Step;
import easel.debug.Words;
import easel.gl.GlslType;
import easel.gl.state.UniformState;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** What a vertex shader's {@code mat4} uniforms give away. Each clue is a sentence with a space before it, or empty. */
final class MatrixClues {
    private final ShaderText shader;
    private final List<Step.UniformValue> matrices = new ArrayList<>();

    MatrixClues(Step.Draw draw, ShaderText vertexShader) {
        shader = vertexShader;
        for (Step.UniformValue value : draw.uniforms()) {
            UniformState uniform = value.uniform();
            if (uniform.type == GlslType.MAT4
                    && uniform.arrayLength == 0
                    && uniform.activeElements > 0
                    && shader.uses(uniform.name)) {
                matrices.add(value);
            }
        }
    }

    String flattening() {
        for (Step.UniformValue value : matrices) {
            String name = value.uniform().name;
            if (matrix(value).determinant() == 0) {
                float[] scale = new float[3];
                for (int axis = 0; axis < 3; axis++) {
                    float[] m = value.floats();
                    scale[axis] = Vector3f.length(m[4 * axis], m[4 * axis + 1], m[4 * axis + 2]);
                }
                return " Uniform " + name + " flattens it: its determinant is 0, and it scales the axes by "
                        + Words.vector(scale, 0, 3) + ".";
            }
        }
        return "";
    }

    /** A projection mirrors z by design, so one that is known by its shape or its name does not count. */
    String mirroring() {
        for (Step.UniformValue value : matrices) {
            String name = value.uniform().name;
            Matrix4f matrix = matrix(value);
            if (!isPerspective(matrix) && !name.contains("roj") && matrix.determinant() < 0) {
                return " Uniform " + name + " mirrors it, which reverses the winding: its determinant is "
                        + Words.number(matrix.determinant()) + ".";
            }
        }
        return "";
    }

    /** In any product that ends in a perspective projection, z is {@code slope * w + offset}. */
    String planes() {
        for (Step.UniformValue value : matrices) {
            Matrix4f matrix = matrix(value);
            Vector3f w = new Vector3f(matrix.m03(), matrix.m13(), matrix.m23());
            double slope = w.dot(matrix.m02(), matrix.m12(), matrix.m22()) / w.lengthSquared();
            double offset = matrix.m32() - slope * matrix.m33();
            if (isPerspective(matrix) && slope > 1 && offset < 0) {
                return " Uniform " + value.uniform().name + " has its planes at about "
                        + Words.number(-offset / (1 + slope)) + " and " + Words.number(offset / (1 - slope)) + ".";
            }
        }
        return "";
    }

    String wrongOrder() {
        for (Step.UniformValue value : matrices) {
            String name = value.uniform().name;
            if (isPerspective(matrix(value)) && shader.hasRightFactor(name)) {
                return " The order is probably wrong: " + name + " holds a perspective projection, which belongs"
                        + " on the far left of the product, and the vertex shader has it to the right of a *.";
            }
        }
        return "";
    }

    private static boolean isPerspective(Matrix4f matrix) {
        return matrix.m03() != 0 || matrix.m13() != 0 || matrix.m23() != 0;
    }

    private static Matrix4f matrix(Step.UniformValue value) {
        return new Matrix4f().set(value.floats());
    }
}
