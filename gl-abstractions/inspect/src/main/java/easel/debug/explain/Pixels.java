package easel.debug.explain;

import easel.debug.Words;
import java.util.Arrays;

/** The RGBA values of an area, as floats whatever the format that they were read from. */
final class Pixels {
    /** The red of a pixel that an experiment's draw did not reach. */
    static final float UNTOUCHED = -12345;

    /** Anything less is stored as 0 in eight bits. */
    private static final float DARKEST = 0.5f / 255;

    private final float[] rgba;

    Pixels(float[] rgba) {
        this.rgba = rgba;
    }

    int size() {
        return rgba.length / 4;
    }

    float channel(int pixel, int channel) {
        return rgba[4 * pixel + channel];
    }

    /** Those that a draw reached and that are marked in {@code wanted}. */
    Pixels only(boolean[] wanted) {
        float[] kept = new float[rgba.length];
        int length = 0;
        for (int pixel = 0; pixel < size(); pixel++) {
            if (wanted[pixel] && rgba[4 * pixel] != UNTOUCHED) {
                for (int channel = 0; channel < 4; channel++) {
                    kept[length++] = rgba[4 * pixel + channel];
                }
            }
        }
        return new Pixels(Arrays.copyOf(kept, length));
    }

    /** How many differ from their counterparts in the first few channels. */
    int differences(Pixels other, int channels) {
        int count = 0;
        for (int at = 0; at < Math.min(rgba.length, other.rgba.length); at += 4) {
            count += same(at, other, at, channels) ? 0 : 1;
        }
        return count;
    }

    /** Whether all have one color, alpha aside. */
    boolean isFlat() {
        for (int at = 4; at < rgba.length; at += 4) {
            if (!same(at, this, 0, 3)) {
                return false;
            }
        }
        return size() > 0;
    }

    boolean isBlack() {
        return size() > 0 && most(0) < DARKEST && most(1) < DARKEST && most(2) < DARKEST;
    }

    /** Whether the brightest of each color channel is about the same as in some stored pixels. */
    boolean isNear(Pixels stored) {
        for (int channel = 0; channel < 3; channel++) {
            float mine = Math.max(0, stored.most(channel) <= 1 ? Math.min(1, most(channel)) : most(channel));
            if (!(Math.abs(mine - stored.most(channel)) < 0.01)) {
                return false;
            }
        }
        return true;
    }

    boolean isTransparent() {
        return size() > 0 && most(3) < DARKEST;
    }

    int nans() {
        int count = 0;
        for (int at = 0; at < rgba.length; at += 4) {
            count += Float.isNaN(rgba[at]) || Float.isNaN(rgba[at + 1]) || Float.isNaN(rgba[at + 2]) ? 1 : 0;
        }
        return count;
    }

    /** The greatest value of a channel, NaN aside. */
    float most(int channel) {
        float most = Float.NEGATIVE_INFINITY;
        for (int at = channel; at < rgba.length; at += 4) {
            most = rgba[at] > most ? rgba[at] : most;
        }
        return most;
    }

    /** The color of the one in the middle, as an example. */
    String example(int channels) {
        return size() == 0 ? "unknown" : Words.vector(rgba, 4 * (size() / 2), channels);
    }

    private boolean same(int at, Pixels other, int otherAt, int channels) {
        for (int channel = 0; channel < channels; channel++) {
            float mine = rgba[at + channel];
            float theirs = other.rgba[otherAt + channel];
            if (mine != theirs && !(Float.isNaN(mine) && Float.isNaN(theirs))) {
                return false;
            }
        }
        return true;
    }
}
