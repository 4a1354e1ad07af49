package easel.camera;

import easel.Frame;
import easel.gl.Rule;
import easel.gl.checked.GlTools;
import easel.gl.checked.Hints;
import easel.input.Key;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A perspective camera with Y up, which stays where it is put. Call {@link #update} once in each frame, before reading
 * its matrices. They are read-only views that change with it, and it copies every vector that it is given.
 */
public class Camera {
    /** Beyond this ratio of far to near, a 24-bit depth buffer cannot tell distant surfaces apart. */
    private static final float MOST_DEPTH_RATIO = 1e5f;

    private final Vector3f position = new Vector3f(0, 0, 5);
    private final Vector3f forward = new Vector3f(0, 0, -1);
    private final Matrix4f view = new Matrix4f();
    private final Matrix4f projection = new Matrix4f();
    private final Matrix4f viewProjection = new Matrix4f();
    private float fieldOfView = (float) Math.toRadians(45);
    private float keptAspect;
    /** How many times taller the view is than {@link #fieldOfView} alone would make it. */
    private float stretch = 1;

    private float near = 0.1f;
    private float far = 200;
    private double @Nullable [] start;

    /** Sets the vertical field of view. */
    public Camera fieldOfViewDegrees(float degrees) {
        // Below pi, it is almost surely radians.
        if (!(degrees > Math.PI && degrees < 180)) {
            throw Rule.FIELD_OF_VIEW.broken(
                    "fieldOfViewDegrees was given " + degrees + ". For a narrow view, use fieldOfViewRadians.");
        }
        return fieldOfViewRadians((float) Math.toRadians(degrees));
    }

    /** Sets the vertical field of view. */
    public Camera fieldOfViewRadians(float radians) {
        if (!(radians > 0 && radians < Math.PI)) {
            throw Rule.FIELD_OF_VIEW.broken("fieldOfViewRadians was given " + radians + ".");
        }
        fieldOfView = radians;
        return this;
    }

    /**
     * Keeps all that a frame of this aspect ratio shows, such as {@code 16f / 9}. A narrower frame, as on a phone, then
     * shows more above and below, and no longer less at the sides. 0 turns this off.
     */
    public Camera keepWidth(float aspect) {
        if (!(aspect >= 0 && aspect <= 10)) {
            throw Rule.BAD_VALUE.broken("keepWidth was given " + aspect + ". It takes a ratio such as 16f / 9.");
        }
        keptAspect = aspect;
        return this;
    }

    /** Sets the distances between which things are seen. */
    public Camera planes(float nearPlane, float farPlane) {
        if (!(nearPlane > 0 && farPlane > nearPlane)) {
            throw Rule.CAMERA_PLANES.broken("near is " + nearPlane + " and far is " + farPlane + ".");
        }
        near = nearPlane;
        far = farPlane;
        return this;
    }

    /** Puts the camera at a point, facing another. */
    public Camera lookAt(Vector3fc eye, Vector3fc target) {
        float x = target.x() - eye.x();
        float y = target.y() - eye.y();
        float z = target.z() - eye.z();
        if (!(x * x + z * z > 1e-10f * y * y) || !eye.isFinite() || !target.isFinite()) {
            throw Rule.CAMERA_DIRECTION.broken(
                    "the eye is at " + describe(eye) + " and the target at " + describe(target) + ".");
        }
        position.set(eye);
        forward.set(x, y, z).normalize();
        return this;
    }

    /** Works the matrices out for the frame's shape. */
    public void update(Frame frame) {
        rememberStart();
        Hints hints = GlTools.of(frame.gpu().gl()).hints();
        if (far > near * MOST_DEPTH_RATIO && hints.wants(Rule.DEPTH_PRECISION)) {
            hints.give(Rule.DEPTH_PRECISION, "the camera's near plane is " + near + " and its far plane " + far + ".");
        }
        view.setLookAlong(forward.x, forward.y, forward.z, 0, 1, 0).translate(-position.x, -position.y, -position.z);
        stretch = Math.max(1, keptAspect / frame.aspect());
        projection.setPerspective(fieldOfViewRadians(), frame.aspect(), near, far);
        projection.mul(view, viewProjection);
    }

    /**
     * The direction of the ray that starts at {@link #position} and passes through a pixel, with length 1.
     *
     * @param pixel in pixels from the frame's top left, as {@code input.mouse()} gives it
     * @param result is set and returned
     */
    public final Vector3f rayThrough(Frame frame, Vector2fc pixel, Vector3f result) {
        // Where the pixel lies on a plane at distance 1.
        float pixelSize = 2 * (float) Math.tan(fieldOfViewRadians() / 2) / frame.height();
        float x = (pixel.x() - frame.width() / 2f) * pixelSize;
        float y = (frame.height() / 2f - pixel.y()) * pixelSize;
        float rightX = forward.cross(0, 1, 0, result).normalize().x;
        float rightZ = result.z;
        // Right, crossed with forward, is up.
        return result.cross(forward)
                .mul(y)
                .add(x * rightX, 0, x * rightZ)
                .add(forward)
                .normalize();
    }

    /** Where it is. */
    public final Vector3fc position() {
        return position;
    }

    /** The direction that it faces, of length 1. */
    public final Vector3fc forward() {
        return forward;
    }

    /** From world space to the camera's. */
    public final Matrix4fc view() {
        return view;
    }

    /** From the camera's space to clip space. */
    public final Matrix4fc projection() {
        return projection;
    }

    /** From world space to clip space. */
    public final Matrix4fc viewProjection() {
        return viewProjection;
    }

    /** The vertical field of view, with what {@link #keepWidth} added at the last update. */
    public final float fieldOfViewRadians() {
        return stretch == 1 ? fieldOfView : 2 * (float) Math.atan(stretch * Math.tan(fieldOfView / 2));
    }

    /** The distance to the near plane. */
    public final float near() {
        return near;
    }

    /** The distance to the far plane. */
    public final float far() {
        return far;
    }

    /** Where it is and how it is turned, as numbers that {@link #restorePose} takes on a camera of the same class. */
    public double[] pose() {
        return new double[] {position.x, position.y, position.z, forward.x, forward.y, forward.z, fieldOfView};
    }

    /** Goes back to a {@link #pose}. */
    public void restorePose(double[] pose) {
        rememberStart();
        position.set(pose[0], pose[1], pose[2]);
        forward.set(pose[3], pose[4], pose[5]);
        fieldOfView = (float) pose[6];
    }

    /** Goes back to where it was at its first {@link #update}. */
    public void resetPose() {
        if (start != null) {
            restorePose(start);
        }
    }

    /** Also comes before {@link #restorePose}, with which live reload moves a new camera before its first update. */
    final void rememberStart() {
        if (start == null) {
            start = pose();
        }
    }

    /** Starts the update of a camera that the user moves. */
    final void resetOnHomeKey(Frame frame) {
        rememberStart();
        if (frame.input().wasPressed(Key.HOME)) {
            resetPose();
        }
    }

    /** Moves and turns it, for subclasses that keep their direction away from the vertical themselves. */
    final void place(Vector3fc newPosition, Vector3fc newForward) {
        if (!newPosition.isFinite() || !newForward.isFinite()) {
            throw Rule.CAMERA_DIRECTION.broken(
                    "the camera is at " + describe(newPosition) + ", facing " + describe(newForward) + ".");
        }
        position.set(newPosition);
        forward.set(newForward);
    }

    static String describe(Vector3fc vector) {
        return "(" + vector.x() + ", " + vector.y() + ", " + vector.z() + ")";
    }
}
