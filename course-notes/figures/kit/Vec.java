package kit;

/** A point or a direction in the plane. It never changes: each method gives a new one. */
public record Vec(double x, double y) {
    public static final Vec ZERO = new Vec(0, 0);
    public static final Vec RIGHT = new Vec(1, 0);
    public static final Vec UP = new Vec(0, 1);

    /** The unit vector at an angle, in radians counterclockwise from the x axis. */
    public static Vec atAngle(double angle) {
        return new Vec(Math.cos(angle), Math.sin(angle));
    }

    /** The sum. */
    public Vec plus(Vec other) {
        return plus(other.x, other.y);
    }

    /** This point, moved right and up. */
    public Vec plus(double right, double up) {
        return new Vec(x + right, y + up);
    }

    /** The difference, which points from the other to this one. */
    public Vec minus(Vec other) {
        return plus(-other.x, -other.y);
    }

    /** This vector, scaled. */
    public Vec times(double factor) {
        return new Vec(x * factor, y * factor);
    }

    /** The point that lies a fraction of the way to the other. */
    public Vec mix(Vec other, double fraction) {
        return plus(other.minus(this).times(fraction));
    }

    /** The dot product. */
    public double dot(Vec other) {
        return x * other.x + y * other.y;
    }

    /** The z of the cross product: the area of the two vectors' parallelogram, negative if the turn is clockwise. */
    public double cross(Vec other) {
        return x * other.y - y * other.x;
    }

    /** The length. */
    public double length() {
        return Math.sqrt(dot(this));
    }

    /** The same direction with length 1. A vector of length 0 has no direction, and gives {@link #UP}. */
    public Vec unit() {
        return length() < 1e-12 ? UP : times(1 / length());
    }

    /** This vector, turned a quarter turn counterclockwise. */
    public Vec left() {
        return new Vec(-y, x);
    }

    /** This vector, turned counterclockwise by an angle in radians. */
    public Vec turned(double angle) {
        return times(Math.cos(angle)).plus(left().times(Math.sin(angle)));
    }

    /** The angle from the x axis, from -π to π. */
    public double angle() {
        return Math.atan2(y, x);
    }

    /** The angle by which this vector must turn counterclockwise to point along the other, from -π to π. */
    public double angleTo(Vec other) {
        return Math.atan2(cross(other), dot(other));
    }
}
