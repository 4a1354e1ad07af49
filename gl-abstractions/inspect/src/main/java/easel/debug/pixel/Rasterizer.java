package easel.debug.pixel;

import easel.debug.Area;
import easel.debug.Geometry;
import easel.debug.Step;
import easel.gl.state.RasterState;
import java.util.ArrayList;
import java.util.List;

/** Finds the primitives of one draw that cover a pixel, and which of its samples each covers. */
final class Rasterizer {
    /** Where GPUs put four samples, from the pixel's center. */
    private static final double[][] FOUR_SAMPLES = {{-0.125, -0.375}, {0.375, -0.125}, {-0.375, 0.125}, {0.125, 0.375}};

    private static final double[][] ONE_SAMPLE = {{0, 0}};

    private final DrawCall draw;
    private final Geometry geometry;
    private final GpuCoverage gpu;
    private final Area viewport;
    private final double[][] samples;
    /** The least and greatest x and y after the division by w. */
    private final double[] bounds = {1, -1, 1, -1};
    /** In pixels, how far from its corners a primitive may reach. */
    private double reach = 1.5;

    Rasterizer(DrawCall draw, Geometry geometry, GpuCoverage gpu) {
        this.draw = draw;
        this.geometry = geometry;
        this.gpu = gpu;
        Step step = draw.step();
        viewport = Area.of(step.raster().viewport, step.target());
        samples = samples(step.target());
        float[] numbers = geometry.numbers();
        int end = geometry.offset(geometry.instances(), geometry.order().lowest());
        for (int at = geometry.start(); at < end; at += geometry.stride()) {
            for (int axis = 0; axis < 2; axis++) {
                double divided = numbers[at + axis] / numbers[at + 3];
                boolean inFront = numbers[at + 3] > 0 && !Double.isNaN(divided);
                bounds[2 * axis] = Math.min(bounds[2 * axis], inFront ? divided : -1);
                bounds[2 * axis + 1] = Math.max(bounds[2 * axis + 1], inFront ? divided : 1);
            }
            if (geometry.stride() > 4 && numbers[at + 4] / 2 + 1 > reach) {
                reach = numbers[at + 4] / 2 + 1;
            }
        }
    }

    /** Where a target's samples are in a pixel. */
    static double[][] samples(Step.Target target) {
        return target.samples() > 0 ? FOUR_SAMPLES : ONE_SAMPLE;
    }

    List<Fragment> at(int x, int y) {
        double[] window = {
            divided(x - reach, viewport.x(), viewport.width()), divided(x + reach, viewport.x(), viewport.width()),
            divided(y - reach, viewport.y(), viewport.height()), divided(y + reach, viewport.y(), viewport.height())
        };
        List<Fragment> fragments = new ArrayList<>();
        if (!viewport.contains(x, y)
                || draw.step().raster().isOn(RasterState.RASTERIZER_DISCARD)
                || window[1] < bounds[0]
                || window[0] > bounds[1]
                || window[3] < bounds[2]
                || window[2] > bounds[3]) {
            return fragments;
        }
        geometry.forEachPrimitive((instance, number, vertices) -> {
            int sides = -1;
            for (int i = 0; i < vertices.length && sides != 0; i++) {
                sides &= sidesOutside(geometry.offset(instance, vertices[i]), window);
            }
            if (sides == 0) {
                Primitive primitive = new Primitive(geometry, instance, number, vertices.clone());
                Shape shape = new Shape(primitive, gpu, viewport, x, y);
                int covered = covered(shape);
                if (covered != 0) {
                    fragments.add(new Fragment(draw, primitive, shape, x, y, covered));
                }
            }
        });
        return fragments;
    }

    private static double divided(double pixel, int start, int length) {
        return 2 * (pixel + 0.5 - start) / length - 1;
    }

    private int sidesOutside(int at, double[] window) {
        float[] numbers = geometry.numbers();
        double w = numbers[at + 3];
        return (numbers[at] < window[0] * w ? 1 : 0)
                | (numbers[at] > window[1] * w ? 2 : 0)
                | (numbers[at + 1] < window[2] * w ? 4 : 0)
                | (numbers[at + 1] > window[3] * w ? 8 : 0);
    }

    /** A bit for each sample. */
    private int covered(Shape shape) {
        double doubt = shape.isTriangle() ? 2 * gpu.grid : 1;
        if (samples.length == 1 && Math.abs(shape.inside(0, 0)) < doubt) {
            return shape.measure() ? 1 : 0;
        }
        int covered = 0;
        for (int i = 0; i < samples.length; i++) {
            double[] at = samples[i];
            covered |= shape.inside(at[0], at[1]) > 0 && Math.abs(shape.z(at[0], at[1])) <= 1 ? 1 << i : 0;
        }
        return covered;
    }
}
