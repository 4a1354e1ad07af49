package lighting;

import kit.Vec;

/** The light at one point, from the unit vectors along its normal, to the light and to the eye. */
record Shading(Vec n, Vec l, Vec v, double shininess) {
    /** The light's direction, mirrored about the normal. */
    Vec r() {
        return n.times(2 * n.dot(l)).minus(l);
    }

    /** Halfway between the light and the eye. */
    Vec h() {
        return l.plus(v).unit();
    }

    double diffuse() {
        return Math.max(n.dot(l), 0);
    }

    double phong() {
        return highlight(r().dot(v));
    }

    double blinn() {
        return highlight(n.dot(h()));
    }

    /** A light behind the surface gives no highlight. */
    private double highlight(double cosine) {
        return n.dot(l) > 0 ? Math.pow(Math.max(cosine, 0), shininess) : 0;
    }
}
