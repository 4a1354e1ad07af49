package easel.debug.pixel;

import easel.debug.Area;
import easel.debug.ImageRef;
import easel.debug.Step;
import easel.debug.pixel.Fragment.Fate;
import easel.gl.Gl;
import easel.gl.state.FramebufferState;
import easel.gl.state.RasterState;
import easel.gl.state.StencilFace;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The depth and stencil of one pixel as the frame goes on, and the tests that its fragments pass or fail. */
final class FragmentTests {
    /** Depths nearer together than this can come out either way on a GPU. */
    private static final double TOO_CLOSE = 0x1p-21;

    private static final int UNKNOWN = -1;

    private final Pictures pictures;
    private final int x;
    private final int y;
    private final double[] depths = new double[4];
    private final int[] stencils = new int[4];
    /** The fragment whose depth each sample holds. */
    private final @Nullable Fragment[] owners = new Fragment[4];
    /** The index of the step that wrote the depth last. */
    private int depthStep = UNKNOWN;

    FragmentTests(Pictures pictures, int x, int y) {
        this.pictures = pictures;
        this.x = x;
        this.y = y;
        Arrays.fill(depths, UNKNOWN);
        Arrays.fill(stencils, UNKNOWN);
    }

    /** Follows a clear or a copy. What a copy brings is read from the GPU, if it is ever needed. */
    void follow(Step step) {
        if (!Area.written(step).contains(x, y)) {
            return;
        }
        RasterState raster = step.raster();
        boolean copies = step.source() != null;
        Object given =
                step.call().name().startsWith("clearBuffer") ? step.call().argument(2) : null;
        if ((step.buffers() & Gl.DEPTH_BUFFER_BIT) != 0 && (copies || raster.depthMask)) {
            Arrays.fill(depths, copies ? UNKNOWN : given instanceof float[] value ? value[0] : raster.clearDepth);
            Arrays.fill(owners, null);
            depthStep = step.index();
        }
        int mask = raster.front.writeMask & 0xFF;
        if ((step.buffers() & Gl.STENCIL_BUFFER_BIT) != 0 && (copies || mask != 0)) {
            int value = given instanceof int[] values ? values[0] : raster.clearStencil;
            Arrays.fill(stencils, copies || mask != 0xFF ? UNKNOWN : value & 0xFF);
        }
    }

    /** Gives each fragment of a draw its fate. */
    void follow(Step step, List<Fragment> fragments) {
        for (Fragment fragment : fragments) {
            fragment.fate = fate(step, fragment);
        }
    }

    private Fate fate(Step step, Fragment fragment) {
        RasterState raster = step.raster();
        boolean keptSide = raster.cullFace == (fragment.isFront() ? Gl.BACK : Gl.FRONT);
        if (raster.isOn(RasterState.CULL_FACE) && fragment.shape.isTriangle() && !keptSide) {
            return Fate.CULLED;
        } else if (!Area.writable(step).contains(x, y)) {
            return Fate.SCISSORED;
        }
        // A hidden fragment changes nothing, unless there is a stencil test, so its shader need not be run.
        boolean stencils =
                raster.isOn(RasterState.STENCIL_TEST) && step.target().stencil() != null;
        int passing = depthTest(step, fragment);
        if (passing == 0 && !stencils) {
            return Fate.DEPTH_REJECTED;
        } else if (fragment.draw().draw().program().fragmentSource.contains("discard")
                && fragment.run().discarded()) {
            return Fate.DISCARDED;
        }
        int covered = fragment.covered & fromAlpha(step, fragment);
        int stenciled = stencils ? stencilTest(step, fragment, covered, passing) : covered;
        fragment.written = stenciled & passing;
        double[][] samples = Rasterizer.samples(step.target());
        for (int i = 0; i < samples.length && raster.depthMask && raster.isOn(RasterState.DEPTH_TEST); i++) {
            if ((fragment.written >> i & 1) != 0) {
                depths[i] = fragment.depthAt(samples[i][0], samples[i][1]);
                owners[i] = fragment;
                depthStep = step.index();
            }
        }
        if (stenciled == 0) {
            return covered == 0 ? Fate.NO_COVERAGE : Fate.STENCIL_REJECTED;
        }
        return fragment.written == 0 ? Fate.DEPTH_REJECTED : Fate.WRITTEN;
    }

    /** GPUs choose the samples in their own ways, but about this many. */
    private static int fromAlpha(Step step, Fragment fragment) {
        if (step.target().samples() == 0 || !step.raster().isOn(RasterState.SAMPLE_ALPHA_TO_COVERAGE)) {
            return -1;
        }
        double[] color = fragment.color(0);
        return color.length < 4 ? -1 : (1 << (int) Math.max(0, Math.min(4, Math.ceil(4 * color[3])))) - 1;
    }

    /** The covered samples that pass. */
    private int depthTest(Step step, Fragment fragment) {
        ImageRef image = step.target().depth();
        if (image == null || !step.raster().isOn(RasterState.DEPTH_TEST)) {
            return fragment.covered;
        }
        double[][] samples = Rasterizer.samples(step.target());
        int passing = 0;
        for (int i = 0; i < samples.length; i++) {
            if ((fragment.covered >> i & 1) == 0) {
                continue;
            } else if (depths[i] == UNKNOWN) {
                depths[i] = pictures.whole(image, false, step, false).get(x, y, 0);
            }
            measureIfClose(fragment, i, samples[i]);
            double depth = fragment.depthAt(samples[i][0], samples[i][1]);
            double unit = Fragment.depthStep(image.storage().format(), Math.max(depth, depths[i]));
            double apart = Math.abs(depth - depths[i]);
            boolean passes = holds(step.raster().depthFunc, Math.rint(depth / unit), Math.rint(depths[i] / unit));
            if (apart > 1e-12 && apart < Math.max(TOO_CLOSE, unit) && depthStep != step.index()) {
                passes = changesPixel(step, image);
            }
            passing |= passes ? 1 << i : 0;
            fragment.storedDepth = depths[i];
        }
        return passing;
    }

    /** The GPU rounds the corners of two primitives, and that can change which of them is in front. */
    private void measureIfClose(Fragment fragment, int sample, double[] at) {
        Fragment owner = owners[sample];
        if (owner == null) {
            return;
        }
        double doubt = TOO_CLOSE + 2 * fragment.shape.grid() * (fragment.shape.slope() + owner.shape.slope());
        if (Math.abs(fragment.depthAt(at[0], at[1]) - depths[sample]) < doubt) {
            fragment.shape.measure();
            owner.shape.measure();
            depths[sample] = owner.depthAt(at[0], at[1]);
        }
    }

    /** Where two surfaces fight, only the GPU knows which wins. */
    private boolean changesPixel(Step step, ImageRef depth) {
        ImageRef image = depth;
        for (int point = FramebufferState.DEPTH - 1; point >= 0 && step.raster().colorMask != 0; point--) {
            ImageRef color = step.target().drawnColor(point);
            image = color == null ? image : color;
        }
        double[] before = Pictures.numbers(pictures.whole(image, false, step, false), x, y);
        return !Arrays.equals(before, Pictures.numbers(pictures.whole(image, false, step, true), x, y));
    }

    /** The samples that pass. It also changes the stored values. */
    private int stencilTest(Step step, Fragment fragment, int covered, int passingDepth) {
        StencilFace face = fragment.isFront() ? step.raster().front : step.raster().back;
        ImageRef image = step.target().stencil();
        int reference = Math.max(0, Math.min(0xFF, face.reference));
        int passing = 0;
        for (int i = 0; i < stencils.length && image != null; i++) {
            if ((covered >> i & 1) == 0) {
                continue;
            } else if (stencils[i] == UNKNOWN) {
                stencils[i] = (int) pictures.whole(image, true, step, false).get(x, y, 0);
            }
            int stored = stencils[i];
            boolean passes = holds(face.comparison, reference & face.readMask, stored & face.readMask);
            int operation = !passes ? face.stencilFail : (passingDepth >> i & 1) == 0 ? face.depthFail : face.pass;
            stencils[i] =
                    ((changed(operation, stored, reference) & face.writeMask) | (stored & ~face.writeMask)) & 0xFF;
            passing |= passes ? 1 << i : 0;
            fragment.storedStencil = stored;
        }
        return passing;
    }

    private static int changed(int operation, int stored, int reference) {
        return switch (operation) {
            case Gl.ZERO -> 0;
            case Gl.REPLACE -> reference;
            case Gl.INCR -> Math.min(0xFF, stored + 1);
            case Gl.DECR -> Math.max(0, stored - 1);
            case Gl.INCR_WRAP -> stored + 1;
            case Gl.DECR_WRAP -> stored - 1;
            case Gl.INVERT -> ~stored;
            default -> stored;
        };
    }

    /** The constants from NEVER to ALWAYS have one bit each for less, equal and greater. */
    private static boolean holds(int comparison, double own, double stored) {
        return ((comparison - Gl.NEVER) & (own < stored ? 1 : own == stored ? 2 : 4)) != 0;
    }
}
