package easel.debug.mistakes;

import easel.debug.ImageRef;
import easel.debug.Numbers;
import easel.debug.Words;
import easel.debug.pixel.Fragment;
import easel.debug.pixel.Spot;
import easel.debug.pixel.Write;
import easel.gl.Format;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Finds surfaces that are clearly apart, but that the depth buffer cannot tell apart. */
final class DepthFights {
    /** As a part of their distance from the camera. Surfaces that are closer than this lie in one plane, or cross. */
    private static final double APART = 2e-4;

    private DepthFights() {}

    static void check(Survey survey, Findings findings) {
        int fights = 0;
        for (Map.Entry<Spot, List<Write>> pixel : survey.histories().entrySet()) {
            List<Fragment> tested = pixel.getValue().stream()
                    .map(Write::fragment)
                    .filter(fragment -> fragment != null && !Double.isNaN(fragment.storedDepth()))
                    .sorted(Comparator.comparingDouble(DepthFights::distance))
                    .limit(2)
                    .toList();
            Lens lens = tested.size() == 2 && fight(tested.get(0), tested.get(1))
                    ? Projections.lensOf(tested.get(1).draw())
                    : null;
            if (lens != null && lens.hasPlanes() && !findings.has(Mistake.CAMERA_PLANES)) {
                if (++fights > 1 || survey.isAsked(pixel.getKey())) {
                    report(tested.get(0), tested.get(1), lens, findings);
                }
            }
        }
    }

    private static boolean fight(Fragment near, Fragment far) {
        ImageRef buffer = near.draw().step().target().depth();
        if (buffer == null
                || !near.draw().step().raster().depthMask
                || !far.draw().step().raster().depthMask) {
            return false;
        }
        // Whatever the buffer's format, the depth is worked out in floats.
        double step = buffer.storage().format() == Format.DEPTH_COMPONENT16 ? 1.0 / 0xFFFF : 0x1p-23;
        return distance(far) > (1 + APART) * distance(near) && Math.abs(far.depth() - near.depth()) < step;
    }

    private static void report(Fragment near, Fragment far, Lens lens, Findings findings) {
        findings.add(
                Mistake.DEPTH_PRECISION,
                far.draw(),
                "fights with " + (near.draw() == far.draw() ? "itself" : near.draw())
                        + ". At one pixel the surfaces are "
                        + Numbers.apart(distance(far), distance(near)) + " and "
                        + Numbers.apart(distance(near), distance(far)) + " from the camera, yet their depths differ"
                        + " by less than the buffer can store. The projection's near plane is about "
                        + Words.number(lens.near(), 1) + ".");
    }

    /** With perspective, w is the distance in front of the camera. */
    private static double distance(Fragment fragment) {
        double[] weights = fragment.weights();
        double distance = 0;
        for (int corner = 0; corner < weights.length; corner++) {
            distance += weights[corner] * fragment.primitive().position(corner, 3);
        }
        return distance;
    }
}
