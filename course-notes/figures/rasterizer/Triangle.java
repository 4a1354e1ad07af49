package rasterizer;

import kit.Vec;

/** What a rasterizer works out about a triangle. */
record Triangle(Vec a, Vec b, Vec c) {
    /** The area, which is negative if the corners run clockwise. */
    double area() {
        return b.minus(a).cross(c.minus(a)) / 2;
    }

    /** The weights α, β and γ of a point. Each is the share of the area that lies opposite its corner. */
    double[] weights(Vec p) {
        return new double[] {
            new Triangle(p, b, c).area() / area(),
            new Triangle(a, p, c).area() / area(),
            new Triangle(a, b, p).area() / area()
        };
    }

    /** Whether the pixel with this center gets a fragment. */
    boolean covers(Vec p) {
        if (area() < 0) {
            return new Triangle(a, c, b).covers(p);
        }
        return area() > 0 && isInside(a, b, p) && isInside(b, c, p) && isInside(c, a, p);
    }

    /** A center exactly on an edge counts only for a left or a top edge, so two neighbors never both draw it. */
    private static boolean isInside(Vec from, Vec to, Vec p) {
        Vec edge = to.minus(from);
        double side = edge.cross(p.minus(from));
        boolean leftOrTop = edge.y() < 0 || (edge.y() == 0 && edge.x() < 0);
        return side > 0 || (side == 0 && leftOrTop);
    }
}
