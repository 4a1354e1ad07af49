package generators;

/** A point or a direction, or an amount of red, green and blue light. Y is up, and a model faces +Z. */
record Vec(double x, double y, double z) {
    static final Vec ZERO = new Vec(0, 0, 0);
    static final Vec X = new Vec(1, 0, 0);
    static final Vec Y = new Vec(0, 1, 0);
    static final Vec Z = new Vec(0, 0, 1);

    static Vec vec(double x, double y, double z) {
        return new Vec(x, y, z);
    }

    /** The direction that lies some radians to the right of -Z, and some above the horizon. */
    static Vec bearing(double azimuth, double elevation) {
        double level = Math.cos(elevation);
        return new Vec(level * Math.sin(azimuth), Math.sin(elevation), -level * Math.cos(azimuth));
    }

    static Vec bearingDegrees(double azimuth, double elevation) {
        return bearing(Math.toRadians(azimuth), Math.toRadians(elevation));
    }

    /** The point that lies a fraction {@code t} of the way along a smooth curve through some points (Catmull-Rom). */
    static Vec along(double t, Vec... points) {
        int last = points.length - 1;
        int i = Math.max(0, Math.min(last - 1, (int) (t * last)));
        double s = t * last - i;
        Vec from = points[i];
        Vec to = points[i + 1];
        Vec leaving = i == 0 ? to.minus(from) : to.minus(points[i - 1]).times(0.5);
        Vec arriving =
                i == last - 1 ? to.minus(from) : points[i + 2].minus(from).times(0.5);
        return from.toward(to, s * s * (3 - 2 * s))
                .plus(leaving.times(s * (1 - s) * (1 - s)))
                .minus(arriving.times(s * s * (1 - s)));
    }

    Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y, z + other.z);
    }

    Vec plus(Vec other, double amount) {
        return new Vec(x + other.x * amount, y + other.y * amount, z + other.z * amount);
    }

    Vec minus(Vec other) {
        return plus(other.times(-1));
    }

    Vec times(double factor) {
        return new Vec(x * factor, y * factor, z * factor);
    }

    Vec times(Vec other) {
        return new Vec(x * other.x, y * other.y, z * other.z);
    }

    Vec toward(Vec other, double fraction) {
        return plus(other.minus(this).times(fraction));
    }

    double dot(Vec other) {
        return x * other.x + y * other.y + z * other.z;
    }

    Vec cross(Vec other) {
        return new Vec(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    double length() {
        return Math.sqrt(dot(this));
    }

    Vec unit() {
        return times(1 / length());
    }

    /** Turned counterclockwise about an axis of length 1, as seen from its tip. */
    Vec turned(Vec axis, double degrees) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        return times(cos).plus(axis.cross(this).times(sin)).plus(axis.times(axis.dot(this) * (1 - cos)));
    }
}
