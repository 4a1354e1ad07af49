package bias;

import kit.Box;
import kit.Vec;

/**
 * The shadow map of a slope with a post on it. The slope is the x axis, and the post stands along the y axis.
 *
 * @param toSun a unit vector
 * @param texel the width of a texel, across the sun's rays
 */
record ShadowMap(Vec toSun, double texel) {
    static final Box POST = new Box(-0.25, 0, 0.25, 1.4);

    /** What the shadow test says about a point of the slope. */
    enum Result {
        LIT,
        SHADOW,
        /** The slope shadows itself. */
        ACNE,
        /** The post is in the way, but the bias has moved the point past it. */
        LEAK
    }

    /** Where a point is along the map, in texels. */
    double across(Vec point) {
        return point.cross(toSun) / texel;
    }

    /** How far the sun's ray has come at a point, counted from the origin. */
    double depth(Vec point) {
        return -point.dot(toSun);
    }

    /** The opposite of the two above. */
    Vec pointAt(double across, double depth) {
        return toSun.left().times(-across * texel).minus(toSun.times(depth));
    }

    /** A texel stores the depth of the first surface on the ray through its center. */
    double stored(int index) {
        return Math.min(depthOfSlope(index + 0.5), depthOfPost(index + 0.5));
    }

    /** Tests a point of the slope, with a bias in texels. */
    Result test(Vec point, double bias) {
        if (point.x() > POST.left() && point.x() < POST.right()) {
            return Result.SHADOW; // The post stands on it.
        }
        int index = (int) Math.floor(across(point));
        boolean lit = depth(point) - bias * texel <= stored(index);
        if (stored(index) < depthOfSlope(index + 0.5)) {
            boolean behindPost = depthOfPost(across(point)) < depth(point);
            return !lit ? Result.SHADOW : behindPost ? Result.LEAK : Result.LIT;
        }
        return lit ? Result.LIT : Result.ACNE;
    }

    private double depthOfSlope(double across) {
        return pointAt(across, 0).y() / toSun.y();
    }

    /** Where a ray first crosses a side of the post, or infinity if it misses. */
    private double depthOfPost(double across) {
        double nearest = Double.POSITIVE_INFINITY;
        Vec[] corners = POST.corners();
        for (int i = 0; i < corners.length; i++) {
            Vec from = corners[i];
            Vec to = corners[(i + 1) % corners.length];
            double fraction = (across - across(from)) / (across(to) - across(from));
            if (fraction >= 0 && fraction <= 1) {
                nearest = Math.min(nearest, depth(from.mix(to, fraction)));
            }
        }
        return nearest;
    }
}
