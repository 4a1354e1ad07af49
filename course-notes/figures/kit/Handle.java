package kit;

import easel.text.Align;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A point that the reader can drag. Its position is in the coordinates of the plot that shows it. */
public final class Handle {
    static final double RADIUS = 11;
    /** How far an arrow key moves a handle that has no step of its own, in the page's units. */
    private static final double KEY_STEP = 4;

    private final String name;
    private final Color color;
    private UnaryOperator<Vec> rule = point -> point;
    private double step;
    private Vec position;
    private @Nullable Plot plot;
    /** A slider's track. A press anywhere on it takes the handle. */
    private @Nullable Box track;

    Handle(String name, Color color, Vec start) {
        this.name = name;
        this.color = color;
        position = start;
    }

    /** Where it is. */
    public Vec at() {
        return position;
    }

    /** Adds a rule, which turns the place that the reader wants into an allowed one. It may depend on other handles. */
    public Handle keptBy(UnaryOperator<Vec> next) {
        UnaryOperator<Vec> earlier = rule;
        rule = point -> next.apply(earlier.apply(point));
        moveTo(position);
        return this;
    }

    /** Keeps it in a box. */
    public Handle within(Box bounds) {
        return keptBy(bounds::nearest);
    }

    /** Keeps it on an arc around the origin, between two angles in degrees counterclockwise from the x axis. */
    public Handle onArc(double radius, double fromDegrees, double toDegrees) {
        Vec middle = Vec.atAngle(Math.toRadians(fromDegrees + toDegrees) / 2);
        double reach = Math.toRadians(toDegrees - fromDegrees) / 2;
        return keptBy(point -> middle.turned(Numbers.clamp(middle.angleTo(point), -reach, reach))
                .times(radius));
    }

    /** Rounds its coordinates to multiples of a step, so that the numbers on the page are exact. */
    public Handle inSteps(double size) {
        step = size;
        return keptBy(point ->
                new Vec(Math.floor(point.x() / size + 0.5), Math.floor(point.y() / size + 0.5)).times(size));
    }

    /** Says which plot it belongs to. Call this in every frame. Handles are drawn last, over the figure. */
    public void showOn(Plot shown) {
        plot = shown;
    }

    void showOnTrack(Plot shown, Box line) {
        plot = shown;
        track = line;
    }

    void moveTo(Vec wanted) {
        position = rule.apply(wanted);
    }

    Vec place() {
        return plot().toPage(position);
    }

    void dragTo(Vec place) {
        moveTo(plot().fromPage(place));
    }

    /** Moves it as an arrow key does. */
    void nudge(Vec direction) {
        if (step > 0) {
            moveTo(position.plus(direction.times(step)));
        } else {
            dragTo(place().plus(direction.times(KEY_STEP)));
        }
    }

    /** The place by which a pointer would take it. */
    Vec gripFor(Vec pointer) {
        return track == null || pointer.minus(place()).length() < 2 * RADIUS ? place() : track.nearest(pointer);
    }

    void draw(Page page, boolean active) {
        Vec place = place();
        double radius = track == null ? RADIUS : 8;
        page.circle(place, radius + (active ? 9 : 6), 0, color.withAlpha(active ? 0.4 : 0.2));
        if (name.isEmpty() && track == null) {
            // It is hollow, to show what lies under it.
            page.circle(place, radius - 1, 5, Color.PAPER);
            page.circle(place, radius - 1, 3, color);
        } else {
            page.circle(place, radius + 1.2, 0, Color.PAPER);
            page.circle(place, radius, 0, color);
            page.text(name, place, Align.CENTER, 16, Color.PAPER);
        }
        page.flush();
    }

    private Plot plot() {
        if (plot == null) {
            throw new IllegalStateException("The handle \"" + name + "\" is on no plot. Call its showOn in draw.");
        }
        return plot;
    }
}
