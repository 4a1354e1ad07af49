package occlusion;

import static kit.Numbers.smoothstep;

import kit.Vec;

/** A wall and a ditch, as the depth buffer of a camera above them holds them: one height for each x. */
final class Ground {
    static final int PROBES = 16;

    private Ground() {}

    static double height(double x) {
        double wall = 2.2 * (1 - smoothstep(1.7, 2.7, x));
        double ditch = 1.5 * (smoothstep(6.2, 7.1, x) - smoothstep(7.3, 8.2, x));
        return wall - ditch;
    }

    static Vec point(double x) {
        return new Vec(x, height(x));
    }

    static Vec normal(double x) {
        return point(x + 0.001).minus(point(x - 0.001)).unit().left();
    }

    /** A probe in the half disc that stands on the ground at x. Steps of the golden ratio spread them evenly. */
    static Vec probe(double x, int index, double radius) {
        double turn = (0.5 + index * 0.618034) % 1 - 0.5;
        double distance = radius * Math.sqrt((index + 0.5) / PROBES);
        return point(x).plus(normal(x).turned(0.94 * Math.PI * turn).times(distance));
    }

    /** Whether the camera sees something nearer than the probe. */
    static boolean hides(Vec probe) {
        return height(probe.x()) > probe.y();
    }

    static int buried(double x, double radius) {
        int count = 0;
        for (int i = 0; i < PROBES; i++) {
            count += hides(probe(x, i, radius)) ? 1 : 0;
        }
        return count;
    }

    /** The guess at the fraction of the ambient light that reaches the ground at x. */
    static double openness(double x, double radius) {
        return 1 - (double) buried(x, radius) / PROBES;
    }
}
