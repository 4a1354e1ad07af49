package waves;

import static kit.Numbers.clamp;

import java.util.List;
import kit.Vec;

/** A surface that is a sum of waves. */
record Water(List<Wave> waves) {
    /** The fraction of light that water mirrors head on. */
    static final double F0 = 0.02;

    /** One wave, with a crest at x = 0. */
    record Wave(double length, double amplitude) {
        double height(double x) {
            return amplitude * Math.cos(2 * Math.PI * x / length);
        }

        /** The derivative of the height. */
        double slope(double x) {
            return -amplitude * 2 * Math.PI / length * Math.sin(2 * Math.PI * x / length);
        }
    }

    Vec point(double x) {
        double height = 0;
        for (Wave wave : waves) {
            height += wave.height(x);
        }
        return new Vec(x, height);
    }

    double slope(double x) {
        double slope = 0;
        for (Wave wave : waves) {
            slope += wave.slope(x);
        }
        return slope;
    }

    Vec normal(double x) {
        return new Vec(-slope(x), 1).unit();
    }

    /** N · V, for an eye at a point. */
    double facing(double x, Vec eye) {
        return normal(x).dot(eye.minus(point(x)).unit());
    }

    /** The fraction of light that is mirrored toward the eye, by Schlick's formula. */
    double fresnel(double x, Vec eye) {
        return F0 + (1 - F0) * Math.pow(1 - clamp(facing(x, eye), 0, 1), 5);
    }
}
