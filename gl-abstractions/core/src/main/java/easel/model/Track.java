package easel.model;

import org.joml.Quaternionf;
import org.joml.Vector3f;

/** How one property of one node changes during a clip: key frames, and straight lines or steps between them. */
public final class Track {
    /** What a track moves. */
    public enum Property {
        TRANSLATION,
        ROTATION,
        SCALE,
        /** The weight of one of the node's morph targets. */
        MORPH_WEIGHT;

        /** The floats in one key: x, y, z, and for a rotation's quaternion w. A weight is one float. */
        public int width() {
            return this == MORPH_WEIGHT ? 1 : this == ROTATION ? 4 : 3;
        }
    }

    private final Node node;
    private final Property property;
    private final int morph;
    private final boolean stepped;
    private final float[] times;
    private final float[] values;

    /**
     * Wraps the keys without copying them.
     *
     * @param stepped whether each key holds until the next, rather than blending into it
     * @param times each key's time in seconds, in rising order; at least one
     * @param values {@link Property#width()} floats for each key
     */
    public Track(Node node, Property property, boolean stepped, float[] times, float[] values) {
        this(node, property, 0, stepped, times, values);
    }

    /** The same, where {@code morph} says which of the node's morph targets a weight belongs to. */
    public Track(Node node, Property property, int morph, boolean stepped, float[] times, float[] values) {
        if (times.length == 0 || values.length != times.length * property.width()) {
            throw new IllegalArgumentException("A track needs at least one key and " + property.width()
                    + " values for each, but has " + times.length + " keys and " + values.length + " values");
        }
        this.node = node;
        this.property = property;
        this.morph = morph;
        this.stepped = stepped;
        this.times = times;
        this.values = values;
    }

    /** The node that it moves. */
    public Node node() {
        return node;
    }

    /** What it changes of the node. */
    public Property property() {
        return property;
    }

    /** For a weight, its target's place in {@link Node#morphs()}. Otherwise 0. */
    public int morph() {
        return morph;
    }

    /** Whether each key holds until the next. */
    public boolean stepped() {
        return stepped;
    }

    /** The keys' times in seconds; not a copy. */
    public float[] times() {
        return times;
    }

    /** The keys' values; not a copy. */
    public float[] values() {
        return values;
    }

    float sample(float time) {
        int key = keyAt(time);
        float along = along(key, time);
        return along > 0 ? (1 - along) * values[key] + along * values[key + 1] : values[key];
    }

    void sample(float time, Vector3f result) {
        int key = keyAt(time);
        float along = along(key, time);
        int at = 3 * key;
        result.set(values[at], values[at + 1], values[at + 2]);
        if (along > 0) {
            result.mul(1 - along).add(along * values[at + 3], along * values[at + 4], along * values[at + 5]);
        }
    }

    void sample(float time, Quaternionf scratch, Quaternionf result) {
        int key = keyAt(time);
        float along = along(key, time);
        int at = 4 * key;
        result.set(values[at], values[at + 1], values[at + 2], values[at + 3]);
        if (along > 0) {
            result.slerp(scratch.set(values[at + 4], values[at + 5], values[at + 6], values[at + 7]), along);
        }
    }

    /** The last key that is not after the time, or else the first. */
    private int keyAt(float time) {
        int low = 0;
        int high = times.length - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (times[middle] <= time) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** How far the time is from this key to the next, from 0 to 1. */
    private float along(int key, float time) {
        if (stepped || key == times.length - 1 || time <= times[key]) {
            return 0;
        }
        return (time - times[key]) / (times[key + 1] - times[key]);
    }
}
