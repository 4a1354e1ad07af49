package easel;

/**
 * A box of texels in one level of a texture, from its bottom left.
 *
 * @param layer the first layer of an array or 3D texture, or a cube's face in the order +X, -X, +Y, -Y, +Z, -Z
 * @param layers how many layers; 1 for a 2D texture or a cube face
 */
public record Region(int level, int x, int y, int layer, int width, int height, int layers) {
    /** A rectangle of the first level and layer. */
    public static Region of(int x, int y, int width, int height) {
        return new Region(0, x, y, 0, width, height, 1);
    }

    /** The same rectangle in another layer or cube face. */
    public Region inLayer(int otherLayer) {
        return new Region(level, x, y, otherLayer, width, height, layers);
    }

    /** The same box in another mipmap level. */
    public Region inLevel(int otherLevel) {
        return new Region(otherLevel, x, y, layer, width, height, layers);
    }
}
