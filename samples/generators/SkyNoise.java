package generators;

import java.util.Random;

/** Noise for clouds, hills and waves. It is read from tables, since a sky asks for it a billion times. */
final class SkyNoise {
    private static final int FLAT = 256;
    private static final int SOLID = 64;

    private final float[] flat = new float[FLAT * FLAT];
    private final float[] billows = new float[SOLID * SOLID * SOLID];

    SkyNoise(int seed) {
        Random random = new Random(seed);
        for (int i = 0; i < flat.length; i++) {
            flat[i] = random.nextFloat();
        }
        addBillows(random, 4, 0.62f);
        addBillows(random, 9, 0.38f);
    }

    /** Smooth noise from 0 to 1, with features about 1 apart. */
    double smooth(double x, double y) {
        int left = (int) Math.floor(x);
        int low = (int) Math.floor(y);
        double across = ease(0, 1, x - left);
        double below = mix(flat(left, low), flat(left + 1, low), across);
        double above = mix(flat(left, low + 1), flat(left + 1, low + 1), across);
        return mix(below, above, ease(0, 1, y - low));
    }

    /** Layers of smooth noise, each turned, twice as fine and half as strong. From 0 to 1. */
    double layered(double x, double y, int layers) {
        double rest = layers == 1 ? 0.5 : layered(1.6 * x + 1.2 * y + 31, 1.6 * y - 1.2 * x + 17, layers - 1);
        return 0.5 * (smooth(x, y) + rest);
    }

    /** Round lumps like a cauliflower's: 0 in their middles, and about 1 in the creases. They repeat every 1. */
    double billow(double x, double y, double z) {
        int left = (int) Math.floor(x * SOLID);
        int low = (int) Math.floor(y * SOLID);
        int back = (int) Math.floor(z * SOLID);
        double across = x * SOLID - left;
        double up = y * SOLID - low;
        double behind = mix(row(left, low, back, across), row(left, low + 1, back, across), up);
        double ahead = mix(row(left, low, back + 1, across), row(left, low + 1, back + 1, across), up);
        return mix(behind, ahead, z * SOLID - back);
    }

    static double mix(double from, double to, double fraction) {
        return from + (to - from) * fraction;
    }

    /** GLSL's smoothstep. */
    static double ease(double from, double to, double value) {
        double fraction = Math.max(0, Math.min(1, (value - from) / (to - from)));
        return fraction * fraction * (3 - 2 * fraction);
    }

    private float flat(int x, int y) {
        return flat[(y & (FLAT - 1)) * FLAT + (x & (FLAT - 1))];
    }

    private double row(int x, int y, int z, double across) {
        int start = ((z & (SOLID - 1)) * SOLID + (y & (SOLID - 1))) * SOLID;
        return mix(billows[start + (x & (SOLID - 1))], billows[start + ((x + 1) & (SOLID - 1))], across);
    }

    /** Scatters one point in each cell of a grid, and adds the squared distance to the nearest. */
    private void addBillows(Random random, int cells, float weight) {
        double[] points = random.doubles(3L * cells * cells * cells).toArray();
        for (int i = 0; i < billows.length; i++) {
            int[] texel = {i % SOLID, i / SOLID % SOLID, i / (SOLID * SOLID)};
            double nearest = 1;
            for (int neighbor = 0; neighbor < 27; neighbor++) {
                nearest = Math.min(nearest, squaredDistance(texel, neighbor, points, cells));
            }
            billows[i] += (float) (1.5 * weight * nearest);
        }
    }

    private static double squaredDistance(int[] texel, int neighbor, double[] points, int cells) {
        int[] cell = {neighbor % 3 - 1, neighbor / 3 % 3 - 1, neighbor / 9 - 1};
        int index = 0;
        for (int axis = 0; axis < 3; axis++) {
            cell[axis] += texel[axis] * cells / SOLID;
            index = index * cells + Math.floorMod(cell[axis], cells);
        }
        double sum = 0;
        for (int axis = 0; axis < 3; axis++) {
            double apart = cell[axis] + points[3 * index + axis] - (double) texel[axis] * cells / SOLID;
            sum += apart * apart;
        }
        return sum;
    }
}
