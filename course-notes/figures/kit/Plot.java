package kit;

import easel.text.Align;
import java.util.function.DoubleFunction;

/**
 * Draws on the page in a figure's own coordinates. Positions are in those coordinates. The thickness of a line, and the
 * size of a dot or a letter, are in the page's units, so they look the same in every figure.
 */
public final class Plot {
    static final double TEXT = 14;
    static final double SMALL_TEXT = 12;

    private final Page page;
    private final Vec origin;
    private final Vec right;
    private final Vec up;

    Plot(Page page, Vec origin, Vec right, Vec up) {
        this.page = page;
        this.origin = origin;
        this.right = right;
        this.up = up;
    }

    /** The plot whose origin is at a point of this one, and whose axes are turned by an angle. */
    public Plot from(Vec point, double angle) {
        Vec axis = Vec.atAngle(angle);
        return new Plot(page, toPage(point), onPage(axis), onPage(axis.left()));
    }

    /** Where a point is on the page. */
    public Vec toPage(Vec point) {
        return origin.plus(onPage(point));
    }

    /** The point that is at a place on the page. */
    public Vec fromPage(Vec place) {
        Vec offset = place.minus(origin);
        return new Vec(offset.cross(up), right.cross(offset)).times(1 / right.cross(up));
    }

    /** A line with round ends. */
    public void line(Vec from, Vec to, double thickness, Color color) {
        page.line(toPage(from), toPage(to), thickness, color);
    }

    /** A thin dashed line. */
    public void dashes(Vec from, Vec to, Color color) {
        double length = onPage(to.minus(from)).length();
        for (int start = 0; start < length; start += 8) {
            line(from.mix(to, start / length), from.mix(to, Math.min(1, (start + 3.5) / length)), 1.3, color);
        }
    }

    /** An arrow. */
    public void arrow(Vec from, Vec to, double thickness, Color color) {
        arrowOnPage(toPage(from), toPage(to), 0, thickness, color);
    }

    /** An arrow that ends at the rim of a handle, where its head can be seen. */
    public void arrowToHandle(Vec from, Vec handle, Color color) {
        arrowOnPage(toPage(from), toPage(handle), Handle.RADIUS + 2, 3, color);
    }

    /** A dot. */
    public void dot(Vec center, double size, Color color) {
        page.circle(toPage(center), size / 2, 0, color);
    }

    /** A hollow dot. */
    public void hollowDot(Vec center, double size, Color color) {
        page.circle(toPage(center), size / 2, 1.6, color);
    }

    /** A circle, whose radius is in the figure's coordinates. A thickness of 0 fills it. */
    public void circle(Vec center, double radius, double thickness, Color color) {
        page.circle(toPage(center), radius * right.length(), thickness, color);
    }

    /** Fills a polygon. All of it must be in sight of its first corner, as it is if the polygon is convex. */
    public void fill(Color color, Vec... corners) {
        for (int i = 2; i < corners.length; i++) {
            page.triangle(toPage(corners[0]), toPage(corners[i - 1]), toPage(corners[i]), color);
        }
    }

    /** The sides of a polygon. */
    public void outline(double thickness, Color color, Vec... corners) {
        for (int i = 0; i < corners.length; i++) {
            line(corners[i], corners[(i + 1) % corners.length], thickness, color);
        }
    }

    /** The curve through the points that a function gives, as its argument goes from one value to another. */
    public void curve(double from, double to, int pieces, DoubleFunction<Vec> point, double thickness, Color color) {
        Vec last = point.apply(from);
        for (int i = 1; i <= pieces; i++) {
            Vec next = point.apply(from + (to - from) * i / pieces);
            line(last, next, thickness, color);
            last = next;
        }
    }

    /** Fills the space between two curves. */
    public void fillBetween(
            double from, double to, int pieces, DoubleFunction<Vec> one, DoubleFunction<Vec> other, Color color) {
        for (int i = 0; i < pieces; i++) {
            double start = from + (to - from) * i / pieces;
            double end = from + (to - from) * (i + 1) / pieces;
            fill(color, one.apply(start), one.apply(end), other.apply(end), other.apply(start));
        }
    }

    /** Marks the angle between two directions with an arc, and writes its name outside the arc. */
    public void angle(Vec corner, Vec from, Vec to, double radius, String name, Color color) {
        double turn = from.angleTo(to);
        Vec start = from.unit().times(radius);
        curve(0, turn, 20, angle -> corner.plus(start.turned(angle)), 1.5, color);
        Vec middle = start.turned(turn / 2);
        label(name, corner.plus(middle), middle.unit().times(11), color);
    }

    /** Thin lines at every whole x and y in a box. */
    public void grid(Box box, Color color) {
        for (int x = (int) Math.ceil(box.left()); x <= box.right(); x++) {
            line(new Vec(x, box.bottom()), new Vec(x, box.top()), 1, color);
        }
        for (int y = (int) Math.ceil(box.bottom()); y <= box.top(); y++) {
            line(new Vec(box.left(), y), new Vec(box.right(), y), 1, color);
        }
    }

    /** Graph paper with its two axes, over a whole area of the page. */
    public void graphPaper(Box area) {
        Box box = visibleIn(area);
        grid(box, Color.GRID);
        line(new Vec(box.left(), 0), new Vec(box.right(), 0), 1, Color.FAINT);
        line(new Vec(0, box.bottom()), new Vec(0, box.top()), 1, Color.FAINT);
    }

    /** The part of the figure's coordinates that an area of the page shows, if this plot is not turned. */
    public Box visibleIn(Box area) {
        Vec least = fromPage(area.at(0, 0));
        Vec most = fromPage(area.at(1, 1));
        return new Box(least.x(), least.y(), most.x(), most.y());
    }

    /** Text, centered on a point and then moved by an offset in the page's units. */
    public void label(String text, Vec at, Vec offset, Color color) {
        page.text(text, toPage(at).plus(offset), Align.CENTER, TEXT, color);
    }

    /** The same in smaller letters, for the numbers on an axis. */
    public void smallLabel(String text, Vec at, Vec offset, Color color) {
        page.text(text, toPage(at).plus(offset), Align.CENTER, SMALL_TEXT, color);
    }

    private Vec onPage(Vec direction) {
        return new Vec(
                right.x() * direction.x() + up.x() * direction.y(), right.y() * direction.x() + up.y() * direction.y());
    }

    private void arrowOnPage(Vec from, Vec to, double gap, double thickness, Color color) {
        double length = to.minus(from).length() - gap;
        if (length <= 0) {
            return;
        }
        Vec along = to.minus(from).unit();
        Vec tip = from.plus(along.times(length));
        double head = Math.min(length, 5 + 2 * thickness);
        Vec neck = tip.minus(along.times(head));
        Vec wing = along.left().times(0.42 * head);
        page.line(from, neck, thickness, color);
        page.plot().fill(color, tip, neck.plus(wing), neck.minus(wing));
        page.plot().outline(1, color, tip, neck.plus(wing), neck.minus(wing));
    }
}
