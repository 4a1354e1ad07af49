package kit;

/** A rectangle whose sides follow the axes. */
public record Box(double left, double bottom, double right, double top) {
    /** The box that reaches so far to each side of a point. */
    public static Box around(Vec center, double halfWidth, double halfHeight) {
        return new Box(
                center.x() - halfWidth, center.y() - halfHeight, center.x() + halfWidth, center.y() + halfHeight);
    }

    /** From left to right. */
    public double width() {
        return right - left;
    }

    /** From bottom to top. */
    public double height() {
        return top - bottom;
    }

    /** The point at two fractions of the size: (0, 0) is the bottom left corner, and (1, 1) the top right. */
    public Vec at(double across, double up) {
        return new Vec(left + across * width(), bottom + up * height());
    }

    /** The middle. */
    public Vec center() {
        return at(0.5, 0.5);
    }

    /** This box with each side moved inward. */
    public Box inset(double fromLeft, double fromBottom, double fromRight, double fromTop) {
        return new Box(left + fromLeft, bottom + fromBottom, right - fromRight, top - fromTop);
    }

    /** This box with all sides moved inward. A negative margin makes it larger. */
    public Box inset(double margin) {
        return inset(margin, margin, margin, margin);
    }

    /** The point of this box that is nearest to a point. */
    public Vec nearest(Vec point) {
        return new Vec(Numbers.clamp(point.x(), left, right), Numbers.clamp(point.y(), bottom, top));
    }

    /** The four corners, counterclockwise from the bottom left. */
    public Vec[] corners() {
        return new Vec[] {at(0, 0), at(1, 0), at(1, 1), at(0, 1)};
    }
}
