package easel.assets;

import org.joml.Vector3f;

/**
 * Cuts an equirectangular image, which has longitude across and latitude down, into a cube map's faces. The middle of
 * the image lies along -z, where a camera looks at first, with +x to its right.
 *
 * @hidden
 */
public final class Panorama {
    private final int width;
    private final int height;
    private final Texels texels;
    private final Vector3f direction = new Vector3f();

    private interface Texels {
        float get(int index);
    }

    private Panorama(int width, int height, Texels texels) {
        this.width = width;
        this.height = height;
        this.texels = texels;
    }

    /** A panorama of bytes, whose faces hold values from 0 to 255. */
    public static Panorama of(Image image) {
        byte[] rgba = image.rgba();
        return new Panorama(image.width(), image.height(), index -> rgba[index] & 0xFF);
    }

    /** A panorama of linear light. */
    public static Panorama of(HdrImage image) {
        float[] rgba = image.rgba();
        return new Panorama(image.width(), image.height(), index -> rgba[index]);
    }

    /** The side of a face: four of them go around the horizon. */
    public int faceSize() {
        return Math.max(1, width / 4);
    }

    /** One face (0 to 5: +x, -x, +y, -y, +z, -z) as RGBA, with its rows in the order that GL takes them. */
    public float[] face(int face) {
        int size = faceSize();
        float[] rgba = new float[4 * size * size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                aim(face, (2 * column + 1f) / size - 1, (2 * row + 1f) / size - 1);
                sample(rgba, 4 * (row * size + column));
            }
        }
        return rgba;
    }

    /** The inverse of the table by which GL picks a face and a place on it for a direction. */
    private void aim(int face, float s, float t) {
        switch (face) {
            case 0 -> direction.set(1, -t, -s);
            case 1 -> direction.set(-1, -t, s);
            case 2 -> direction.set(s, 1, t);
            case 3 -> direction.set(s, -1, -t);
            case 4 -> direction.set(s, -t, 1);
            default -> direction.set(-s, -t, -1);
        }
    }

    /** Mixes the four nearest texels. Columns wrap around, and rows stop at the poles. */
    private void sample(float[] result, int at) {
        double x = (0.5 + Math.atan2(direction.x, -direction.z) / (2 * Math.PI)) * width - 0.5;
        double y = Math.acos(direction.y / direction.length()) / Math.PI * height - 0.5;
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        for (int corner = 0; corner < 4; corner++) {
            int column = left + corner % 2;
            int row = top + corner / 2;
            float weight = (float) ((1 - Math.abs(x - column)) * (1 - Math.abs(y - row)));
            int texel = 4 * (Math.max(0, Math.min(height - 1, row)) * width + (column + width) % width);
            for (int channel = 0; channel < 4; channel++) {
                result[at + channel] += weight * texels.get(texel + channel);
            }
        }
    }
}
