package easel.debug.mistakes;

import easel.debug.Numbers;
import easel.debug.Words;
import easel.debug.pixel.Fragment;
import easel.debug.pixel.Write;
import easel.gl.Gl;
import easel.gl.state.RasterState;
import java.util.List;

/** Finds a see-through surface that was drawn before another that lies behind it. */
final class BlendOrder {
    /** The least change of a color that the right order must make. */
    private static final double VISIBLE = 0.04;

    private static final int MOST_PAIRS = 60;

    private BlendOrder() {}

    static void check(Survey survey, Findings findings) {
        int pairs = 0;
        for (List<Write> history : survey.histories().values()) {
            Fragment nearest = null;
            for (Write write : history) {
                Fragment fragment = write.fragment();
                if (fragment == null || !reachedDepthTest(fragment)) {
                    nearest = fragment == null ? null : nearest;
                } else if (nearest != null && isBehind(fragment, nearest)) {
                    boolean matters = write.shows() || fragment.fate() == Fragment.Fate.DEPTH_REJECTED;
                    if (matters && pairs++ < MOST_PAIRS) {
                        checkPair(nearest, fragment, history, findings);
                    }
                } else if (fragment.fate() == Fragment.Fate.WRITTEN) {
                    nearest = isLaidOver(fragment) ? fragment : null;
                }
            }
        }
    }

    private static void checkPair(Fragment near, Fragment far, List<Write> history, Findings findings) {
        boolean hidden = far.fate() == Fragment.Fate.DEPTH_REJECTED;
        // It must be the near surface that hides it, and not something opaque between the two.
        if (!isLaidOver(far) || (hidden && !isOnlyHiddenBy(near, far, history))) {
            return;
        }
        double[] front = near.color(0);
        double[] back = far.color(0);
        if (front.length < 4 || back.length < 4 || far.run().discarded()) {
            return;
        }
        double weight = (hidden ? 1 - front[3] : front[3]) * back[3];
        double change = 0;
        for (int channel = 0; channel < 3; channel++) {
            change = Math.max(change, weight * Math.abs(front[channel] - back[channel]));
        }
        if (change > VISIBLE) {
            String other = near.draw() == far.draw()
                    ? "another of its own triangles"
                    : near.draw().toString();
            findings.add(
                    Mistake.BLEND_ORDER,
                    far.draw(),
                    "comes after " + other + ", which is see-through and nearer: their depths at one pixel are "
                            + Numbers.apart(far.depth(), near.depth()) + " and "
                            + Numbers.apart(near.depth(), far.depth()) + ". So its color, " + Words.numbers(back, 2)
                            + (hidden ? ", fails the depth test and is missing behind " : ", is laid over ")
                            + Words.numbers(front, 2) + ".");
        }
    }

    private static boolean isOnlyHiddenBy(Fragment near, Fragment far, List<Write> history) {
        // A solid that writes depth to hide its own far side does so on purpose.
        return near.draw() != far.draw()
                && near.draw().step().raster().depthMask
                && history.stream()
                        .map(Write::fragment)
                        .noneMatch(other -> other != null
                                && other.fate() == Fragment.Fate.WRITTEN
                                && !isLaidOver(other)
                                && isBehind(far, other));
    }

    private static boolean reachedDepthTest(Fragment fragment) {
        return (fragment.fate() == Fragment.Fate.WRITTEN || fragment.fate() == Fragment.Fate.DEPTH_REJECTED)
                && (fragment.draw().step().raster().colorMask & 7) != 0;
    }

    /** Adding and multiplying give the same in any order. */
    private static boolean isLaidOver(Fragment fragment) {
        RasterState raster = fragment.draw().step().raster();
        return raster.isOn(RasterState.BLEND)
                && raster.colorEquation == Gl.FUNC_ADD
                && (raster.blendFactors[0] == Gl.SRC_ALPHA || raster.blendFactors[0] == Gl.ONE)
                && raster.blendFactors[1] == Gl.ONE_MINUS_SRC_ALPHA;
    }

    /** A label or an outline is drawn without the depth test to be on top, but two like objects in perspective are not. */
    private static boolean isBehind(Fragment far, Fragment near) {
        RasterState raster = far.draw().step().raster();
        RasterState before = near.draw().step().raster();
        double farther = far.depth() - near.depth();
        if (!raster.isOn(RasterState.DEPTH_TEST) && !before.isOn(RasterState.DEPTH_TEST)) {
            return farther > 1e-5
                    && far.draw() != near.draw()
                    && far.draw().draw().program() == near.draw().draw().program()
                    && Projections.lensOf(far.draw()) != null;
        } else if (!raster.isOn(RasterState.DEPTH_TEST) || !before.isOn(RasterState.DEPTH_TEST)) {
            return false;
        }
        return switch (raster.depthFunc) {
            case Gl.LESS, Gl.LEQUAL -> farther > 1e-5;
            case Gl.GREATER, Gl.GEQUAL -> farther < -1e-5;
            default -> false;
        };
    }
}
