package easel.staging;

import easel.camera.Camera;
import easel.gl.Spelling;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Where to put a camera.
 *
 * @param name its field, or empty for a scene's only one
 */
record CameraPlace(String name, Vector3fc eye, Vector3fc target) {
    /** A camera that circles or drifts moves less than this in a frame, as a fraction of its distance from the target. */
    private static final float SLIGHT = 0.05f;

    static CameraPlace parse(String text) {
        int equals = text.indexOf('=');
        String[] points = text.substring(equals + 1).split(":", -1);
        Vector3f eye = point(points[0]);
        Vector3f target = points.length == 1 ? new Vector3f() : point(points[1]);
        if (points.length > 2 || !eye.isFinite() || !target.isFinite() || text.contains("\n")) {
            throw new StagingException("\"" + text + "\" does not place a camera.\nTry: write the eye and then its"
                    + " target, as in 0,2,5:0,1,0.");
        }
        return new CameraPlace(text.substring(0, Math.max(0, equals)).trim(), eye, target);
    }

    private static Vector3f point(String text) {
        String[] parts = text.split(",", -1);
        return parts.length != 3
                ? new Vector3f(Float.NaN)
                : new Vector3f(
                        Staging.number(parts[0].trim()),
                        Staging.number(parts[1].trim()),
                        Staging.number(parts[2].trim()));
    }

    /** The camera that is meant, or null if it is not there. */
    @Nullable
    Camera among(Map<String, Camera> cameras) {
        return name.isEmpty() && cameras.size() == 1
                ? cameras.values().iterator().next()
                : cameras.get(name);
    }

    StagingException notAmong(Map<String, Camera> cameras) {
        if (cameras.isEmpty()) {
            return new StagingException("The camera cannot be set, since no field of the scene holds a Camera."
                    + "\nTry: keep an OrbitCamera in a field, or move your own camera with tweaks.");
        }
        if (!name.isEmpty()) {
            return new StagingException(
                    "There is no camera \"" + name + "\". " + Spelling.suggest(name, cameras.keySet()));
        }
        return new StagingException("The scene has several cameras: " + String.join(", ", cameras.keySet())
                + ".\nTry: name one, as in " + cameras.keySet().iterator().next() + "=0,2,5:0,0,0.");
    }

    /** Refuses a camera that the scene has put somewhere else within one frame. */
    void requireKept(Camera camera) {
        float distance = eye.distance(target);
        Vector3f seen = new Vector3f(camera.position()).fma(distance, camera.forward());
        if (Math.max(camera.position().distance(eye), seen.distance(target)) > SLIGHT * distance) {
            throw new StagingException("The camera cannot be set, since the scene places it itself in each frame."
                    + "\nTry: steer it with tweaks or with recorded input.");
        }
    }
}
