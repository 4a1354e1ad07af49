package easel.model;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * A camera that the artist left in a glTF file. It looks along its node's -z, with +y up.
 *
 * @param node where it stands; the node's name is what the artist called it
 * @param orthographic whether it has no perspective
 * @param fieldOfViewRadians the angle from the bottom of the picture to the top; 0 if it is orthographic
 * @param height how much an orthographic camera sees from bottom to top; otherwise 0
 * @param aspect the width of the artist's picture over its height, or 0 if the file does not say
 * @param near the distance to the near plane
 * @param far the distance to the far plane, which may be infinite
 */
public record CameraData(
        Node node, boolean orthographic, float fieldOfViewRadians, float height, float aspect, float near, float far) {

    /** Writes the view matrix, from the model's space to the camera's, for the model at rest. */
    public Matrix4f view(Matrix4f result) {
        return view(node.transform(), result);
    }

    /** The same, for a camera that a clip moves. */
    public Matrix4f view(Pose pose, Matrix4f result) {
        return view(pose.transform(node), result);
    }

    /** Writes the projection matrix for a picture of some shape, such as {@code frame.aspect()}. */
    public Matrix4f projection(float pictureAspect, Matrix4f result) {
        return orthographic
                ? result.setOrthoSymmetric(height * pictureAspect, height, near, far)
                : result.setPerspective(fieldOfViewRadians, pictureAspect, near, far);
    }

    /** Where it stands in the model's space, at rest. */
    public Vector3f position(Vector3f result) {
        return node.transform().getTranslation(result);
    }

    /** A camera ignores its node's scale. */
    private static Matrix4f view(Matrix4fc transform, Matrix4f result) {
        return result.set(transform).normalize3x3().invertAffine();
    }
}
