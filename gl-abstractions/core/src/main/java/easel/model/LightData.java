package easel.model;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A light that the artist left in a glTF file. For one that a clip moves, use {@code pose.transform(light.node())}.
 *
 * @param node where it stands, shining along -z; the node's name is what the artist called it
 * @param kind how it spreads
 * @param color its linear red, green and blue, from 0 to 1
 * @param intensity lux for a directional light, and candela for the others. Real values run into the thousands.
 * @param range the distance at which it has faded to nothing, which may be infinite
 * @param innerConeRadians the angle from a spot's axis at which it starts to fade; 0 for other kinds
 * @param outerConeRadians the angle from a spot's axis at which it ends; 0 for other kinds
 */
public record LightData(
        Node node,
        Kind kind,
        Vector3fc color,
        float intensity,
        float range,
        float innerConeRadians,
        float outerConeRadians) {

    /** How a light spreads. */
    public enum Kind {
        /** In parallel rays, as from the sun. */
        DIRECTIONAL,
        /** From one place in all directions. */
        POINT,
        /** From one place in a cone. */
        SPOT
    }

    /** Where it stands in the model's space, at rest. */
    public Vector3f position(Vector3f result) {
        return node.transform().getTranslation(result);
    }

    /** The unit vector along which its light travels in the model's space, at rest. */
    public Vector3f direction(Vector3f result) {
        return node.transform().transformDirection(0, 0, -1, result).normalize();
    }
}
