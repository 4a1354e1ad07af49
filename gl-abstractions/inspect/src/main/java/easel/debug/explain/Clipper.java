package easel.debug.explain;

import easel.debug.Words;

/** Cuts a point, line or triangle down to the part that is inside the view, as GL does before it rasterizes. */
final class Clipper {
    /** Bits of {@link #outside}. Plane 2n is where coordinate n equals -w, and plane 2n + 1 where it equals w. */
    static final int SIDES = 15;

    static final int NEAR = 16;
    static final int FAR = 32;

    /** Six planes add at most one corner each. The rest is room for rounding. */
    private static final int MOST_CORNERS = 24;

    private double[] corners = new double[4 * MOST_CORNERS];
    private double[] next = new double[4 * MOST_CORNERS];
    private int count;

    void start() {
        count = 0;
    }

    void add(float[] positions, int offset) {
        for (int i = 0; i < 4; i++) {
            corners[4 * count + i] = positions[offset + i];
        }
        count++;
    }

    int count() {
        return count;
    }

    double w(int corner) {
        return corners[4 * corner + 3];
    }

    /** A corner's x, y or z after the division by w. */
    double divided(int corner, int axis) {
        return corners[4 * corner + axis] / w(corner);
    }

    boolean isFinite(int corner) {
        return Double.isFinite(corners[4 * corner] + corners[4 * corner + 1] + corners[4 * corner + 2] + w(corner));
    }

    String describe(int corner) {
        float[] position = new float[4];
        for (int i = 0; i < 4; i++) {
            position[i] = (float) corners[4 * corner + i];
        }
        return Words.vector(position, 0, 4);
    }

    /** A bit for each plane that a corner is outside of. */
    int outside(int corner) {
        int planes = 0;
        for (int plane = 0; plane < 6; plane++) {
            planes |= distance(corner, plane) < 0 ? 1 << plane : 0;
        }
        return planes;
    }

    /** Keeps what is inside the planes with these bits. */
    void clip(int planes) {
        for (int plane = 0; plane < 6; plane++) {
            if ((planes >> plane & 1) != 0) {
                clipTo(plane);
            }
        }
    }

    /** The area after the division by w, which is positive if the corners run counterclockwise. */
    double area() {
        double twice = 0;
        for (int i = 2; i < count; i++) {
            twice += (divided(i - 1, 0) - divided(0, 0)) * (divided(i, 1) - divided(0, 1))
                    - (divided(i, 0) - divided(0, 0)) * (divided(i - 1, 1) - divided(0, 1));
        }
        return twice / 2;
    }

    private void clipTo(int plane) {
        int kept = 0;
        for (int from = 0; from < count && kept + 2 <= MOST_CORNERS; from++) {
            int to = (from + 1) % count;
            double start = distance(from, plane);
            double end = distance(to, plane);
            if (start >= 0) {
                keep(kept++, from, to, 0);
            }
            if ((start >= 0) != (end >= 0)) {
                keep(kept++, from, to, start / (start - end));
            }
        }
        double[] old = corners;
        corners = next;
        next = old;
        count = kept;
    }

    private void keep(int place, int from, int to, double along) {
        for (int i = 0; i < 4; i++) {
            next[4 * place + i] = corners[4 * from + i] + along * (corners[4 * to + i] - corners[4 * from + i]);
        }
    }

    private double distance(int corner, int plane) {
        double coordinate = corners[4 * corner + plane / 2];
        return w(corner) + (plane % 2 == 0 ? coordinate : -coordinate);
    }
}
