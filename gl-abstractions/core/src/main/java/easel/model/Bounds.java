package easel.model;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A box along the axes that holds some geometry.
 *
 * @param min the corner with the least x, y and z
 * @param max the opposite corner
 */
public record Bounds(Vector3fc min, Vector3fc max) {
    /** The middle of the box, as a new vector. */
    public Vector3f center() {
        return new Vector3f(min).add(max).mul(0.5f);
    }

    /** The radius of the sphere around the box. */
    public float radius() {
        return min.distance(max) / 2;
    }

    /** The smallest box that holds this one and another. */
    public Bounds union(Bounds other) {
        return new Bounds(new Vector3f(min).min(other.min), new Vector3f(max).max(other.max));
    }
}
