package easel.debug.explain;

import easel.debug.Step;
import easel.gl.state.RasterState;

/** A rectangle of pixels, from the bottom left as in GL. */
record Area(int x, int y, int width, int height) {
    static Area of(Step.Target target) {
        return new Area(0, 0, target.width(), target.height());
    }

    /** A viewport or a scissor rectangle from the mirror. One that was never set counts as the whole target. */
    static Area of(int[] rectangle, Step.Target target) {
        return rectangle[2] < 0 ? of(target) : new Area(rectangle[0], rectangle[1], rectangle[2], rectangle[3]);
    }

    /** The part of its target that the scissor test lets a step change. */
    static Area writable(Step step) {
        Step.Target target = step.target();
        RasterState raster = step.raster();
        return raster.isOn(RasterState.SCISSOR_TEST) ? of(target).within(of(raster.scissor, target)) : of(target);
    }

    Area within(Area other) {
        int left = Math.max(x, other.x);
        int bottom = Math.max(y, other.y);
        double right = Math.min((double) x + width, (double) other.x + other.width);
        double top = Math.min((double) y + height, (double) other.y + other.height);
        return new Area(left, bottom, (int) Math.max(0, right - left), (int) Math.max(0, top - bottom));
    }

    boolean isEmpty() {
        return width == 0 || height == 0;
    }

    int pixels() {
        return width * height;
    }

    @Override
    public String toString() {
        return width + "x" + height + " at (" + x + ", " + y + ")";
    }
}
