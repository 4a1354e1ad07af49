package easel.debug;

import easel.gl.state.RasterState;

/** A rectangle of pixels, from the bottom left as in GL. */
public record Area(int x, int y, int width, int height) {
    /** All of a target. */
    public static Area of(Step.Target target) {
        return new Area(0, 0, target.width(), target.height());
    }

    /** A viewport or a scissor rectangle from the mirror. One that was never set counts as the whole target. */
    public static Area of(int[] rectangle, Step.Target target) {
        return rectangle[2] < 0 ? of(target) : new Area(rectangle[0], rectangle[1], rectangle[2], rectangle[3]);
    }

    /** The part of its target that the scissor test lets a step change. */
    public static Area writable(Step step) {
        Step.Target target = step.target();
        RasterState raster = step.raster();
        return raster.isOn(RasterState.SCISSOR_TEST) ? of(target).within(of(raster.scissor, target)) : of(target);
    }

    /** The pixels that a clear or a copy writes. */
    public static Area written(Step step) {
        Call call = step.call();
        if (step.source() == null) {
            return step.raster().isOn(RasterState.RASTERIZER_DISCARD) ? new Area(0, 0, 0, 0) : Area.writable(step);
        }
        int left = Math.min(call.intArgument(4), call.intArgument(6));
        int bottom = Math.min(call.intArgument(5), call.intArgument(7));
        int width = Math.abs(call.intArgument(6) - call.intArgument(4));
        int height = Math.abs(call.intArgument(7) - call.intArgument(5));
        return Area.writable(step).within(new Area(left, bottom, width, height));
    }

    /** Whether a pixel is in it. */
    public boolean contains(int column, int row) {
        return column >= x && row >= y && column - x < width && row - y < height;
    }

    /** The part that it shares with another. */
    public Area within(Area other) {
        int left = Math.max(x, other.x);
        int bottom = Math.max(y, other.y);
        double right = Math.min((double) x + width, (double) other.x + other.width);
        double top = Math.min((double) y + height, (double) other.y + other.height);
        return new Area(left, bottom, (int) Math.max(0, right - left), (int) Math.max(0, top - bottom));
    }

    /** Whether it has no pixels. */
    public boolean isEmpty() {
        return width == 0 || height == 0;
    }

    /** How many pixels it has. */
    public int pixels() {
        return width * height;
    }

    @Override
    public String toString() {
        return width + "x" + height + " at (" + x + ", " + y + ")";
    }
}
