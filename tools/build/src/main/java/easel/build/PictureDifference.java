package easel.build;

import easel.assets.Image;
import java.util.Locale;

/**
 * How far two pictures are apart. GPUs round, filter and cover edges each in their own way, so "the same picture" allows
 * a mean difference of 2 of 255, and 0.5% of pixels off by more than 16. Alpha is left out, as a window leaves it out.
 *
 * @param mean the mean difference of red, green and blue, from 0 to 255
 * @param fractionOff the fraction of pixels, from 0 to 1, in which any of the three is off by more than 16
 */
public record PictureDifference(double mean, double fractionOff) {
    /** A pixel is off if a channel differs by more than this. */
    public static final int MOST_UNNOTICED = 16;

    private static final double MOST_MEAN = 2;
    private static final double MOST_FRACTION_OFF = 0.005;

    /**
     * Compares two pictures.
     *
     * @throws IllegalArgumentException if they are of different sizes
     */
    public static PictureDifference between(Image first, Image second) {
        if (first.width() != second.width() || first.height() != second.height()) {
            throw new IllegalArgumentException("A picture of " + first.width() + "x" + first.height()
                    + " cannot be compared with one of " + second.width() + "x" + second.height() + ".");
        }
        return measure(first.rgba(), second.rgba());
    }

    /** Whether a picture is the same as a plain fill of one color: its median, which a few odd pixels do not move. */
    public static boolean isBlank(Image picture) {
        byte[] rgba = picture.rgba();
        return measure(rgba, new byte[] {median(rgba, 0), median(rgba, 1), median(rgba, 2), 0})
                .isSamePicture();
    }

    /** Whether the difference is small enough to call the two the same picture. */
    public boolean isSamePicture() {
        return mean <= MOST_MEAN && fractionOff <= MOST_FRACTION_OFF;
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "mean difference %.2f of 255 (at most %.0f), %.2f%% of pixels off by more than %d (at most %.1f%%)",
                mean,
                MOST_MEAN,
                100 * fractionOff,
                MOST_UNNOTICED,
                100 * MOST_FRACTION_OFF);
    }

    /** {@code other} repeats if it is shorter. */
    private static PictureDifference measure(byte[] rgba, byte[] other) {
        long sum = 0;
        int off = 0;
        for (int pixel = 0; pixel < rgba.length; pixel += 4) {
            int worst = 0;
            for (int at = pixel; at < pixel + 3; at++) {
                int difference = Math.abs(Byte.toUnsignedInt(rgba[at]) - Byte.toUnsignedInt(other[at % other.length]));
                sum += difference;
                worst = Math.max(worst, difference);
            }
            off += worst > MOST_UNNOTICED ? 1 : 0;
        }
        double pixels = rgba.length / 4.0;
        return new PictureDifference(sum / (3 * pixels), off / pixels);
    }

    private static byte median(byte[] rgba, int channel) {
        int[] counts = new int[256];
        for (int at = channel; at < rgba.length; at += 4) {
            counts[Byte.toUnsignedInt(rgba[at])]++;
        }
        int value = 0;
        for (int reached = counts[0]; reached <= rgba.length / 8; reached += counts[value]) {
            value++;
        }
        return (byte) value;
    }
}
