package easel.model;

import java.util.List;

/**
 * An animation, such as a walk. {@link Pose#sample} plays it.
 *
 * @param name its name in the file
 * @param duration its length in seconds
 * @param tracks what it moves; other nodes stay at rest
 */
public record Clip(String name, float duration, List<Track> tracks) {
    /** The time within the clip when it plays over and over. The very end stays the end, so it can be held. */
    public float loop(float seconds) {
        if (seconds >= 0 && seconds <= duration) {
            return seconds;
        }
        return duration > 0 ? seconds - duration * (float) Math.floor(seconds / duration) : 0;
    }

    @Override
    public String toString() {
        return name;
    }
}
