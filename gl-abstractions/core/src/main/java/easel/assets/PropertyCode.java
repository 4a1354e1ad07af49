package easel.assets;

import easel.gl.GlslType;
import java.util.Arrays;

/**
 * What the build read from a uniform's {@code // @Tweak(...)} comment.
 *
 * @param value its default; empty for a sampler
 * @param texture a sampler's default: a file, or white, black, gray or normal; otherwise empty
 * @param color whether it is a color, which for a texture means that it is in sRGB
 * @hidden
 */
@SuppressWarnings("ArrayRecordComponent")
public record PropertyCode(
        String name, GlslType type, double[] value, float min, float max, boolean color, String texture) {
    /** Whether a name stands for a texture of one texel, and not for a file. */
    public static boolean isPlainTexture(String name) {
        return name.equals("white") || name.equals("black") || name.equals("gray") || name.equals("normal");
    }

    /** Whether another says just the same. A record's own {@code equals} does not look into an array. */
    public boolean sameAs(PropertyCode other) {
        return name.equals(other.name)
                && type == other.type
                && Arrays.equals(value, other.value)
                && min == other.min
                && max == other.max
                && color == other.color
                && texture.equals(other.texture);
    }

    /** Whether its default is an image file. */
    public boolean namesFile() {
        return !texture.isEmpty() && !isPlainTexture(texture);
    }
}
