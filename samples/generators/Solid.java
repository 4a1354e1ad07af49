package generators;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Triangles to model with. {@link Solids} makes the basic shapes, and every method here gives a changed copy.
 *
 * @param faces its triangles
 */
record Solid(List<Face> faces) {
    static final Finish PAINT = Finish.matte("Paint", 0xffffff);
    private static final Finish LIGHT = Finish.glow("Light", 0xffffff);
    private static final int WHITE = 0xffffff;

    /** How a skinned vertex is shared between two joints: {@code fraction} goes to the second. */
    record Grip(int first, int second, double fraction) {
        static final Grip NONE = new Grip(-1, -1, 0);
    }

    /** A vertex. Its color is sRGB, and v runs up the picture. */
    record Corner(Vec position, Vec normal, double u, double v, int color, Grip grip) {
        Corner(Vec position, Vec normal, double u, double v) {
            this(position, normal, u, v, WHITE, Grip.NONE);
        }

        Corner placed(Vec newPosition, Vec newNormal) {
            return new Corner(newPosition, newNormal, u, v, color, grip);
        }

        Corner with(int newColor, Grip newGrip) {
            return new Corner(position, normal, u, v, newColor, newGrip);
        }
    }

    /** A triangle, counterclockwise from outside. */
    record Face(Corner a, Corner b, Corner c, Finish finish) {
        Face map(UnaryOperator<Corner> change) {
            return new Face(change.apply(a), change.apply(b), change.apply(c), finish);
        }

        Face in(Finish newFinish) {
            return new Face(a, b, c, newFinish);
        }

        /** Points outward, and is twice as long as the triangle is large. */
        Vec area() {
            return b.position.minus(a.position).cross(c.position.minus(a.position));
        }

        Vec middle() {
            return a.position.plus(b.position).plus(c.position).times(1 / 3.0);
        }
    }

    static Solid of(Solid... parts) {
        return new Solid(
                Arrays.stream(parts).flatMap(part -> part.faces.stream()).toList());
    }

    static Solid repeat(int count, IntFunction<Solid> part) {
        return of(IntStream.range(0, count).mapToObj(part).toArray(Solid[]::new));
    }

    Solid at(Vec offset) {
        return corners(corner -> corner.placed(corner.position.plus(offset), corner.normal));
    }

    Solid at(double x, double y, double z) {
        return at(new Vec(x, y, z));
    }

    Solid turned(Vec axis, double degrees) {
        return corners(it -> it.placed(it.position.turned(axis, degrees), it.normal.turned(axis, degrees)));
    }

    Solid scaled(double factor) {
        return scaled(factor, factor, factor);
    }

    Solid scaled(double x, double y, double z) {
        Vec size = new Vec(x, y, z);
        Vec inverse = new Vec(1 / x, 1 / y, 1 / z);
        Solid scaled = corners(it ->
                it.placed(it.position.times(size), it.normal.times(inverse).unit()));
        return x * y * z > 0 ? scaled : scaled.rewound();
    }

    /** Itself and its mirror image across x = 0. */
    Solid paired() {
        return of(this, scaled(-1, 1, 1));
    }

    Solid insideOut() {
        return corners(it -> it.placed(it.position, it.normal.times(-1))).rewound();
    }

    Solid twoSided() {
        return of(this, insideOut());
    }

    /** With its vertices moved. Normals stay, so follow anything but a slight bend with {@link #faceted}. */
    Solid bent(UnaryOperator<Vec> move) {
        return corners(it -> it.placed(move.apply(it.position), it.normal));
    }

    /** With each triangle flat. */
    Solid faceted() {
        return map(face -> face.map(it -> it.placed(it.position, face.area().unit())));
    }

    /** With its texture repeated so many times along u and v. */
    Solid tiled(double alongU, double alongV) {
        return corners(it -> new Corner(it.position, it.normal, it.u * alongU, it.v * alongV, it.color, it.grip));
    }

    Solid in(Finish finish) {
        return map(face -> face.in(finish));
    }

    /** In a vertex color. */
    Solid painted(int color) {
        return shaded(point -> color);
    }

    /** In vertex colors that depend on where each vertex is. */
    Solid shaded(Function<Vec, Integer> color) {
        return in(PAINT).corners(it -> it.with(color.apply(it.position), it.grip));
    }

    /** With its materials' colors moved into its vertices, which leaves two materials: paint and light. */
    Solid baked() {
        return map(face -> face.finish.color() == WHITE
                ? face
                : face.map(it -> it.with(face.finish.color(), it.grip)).in(face.finish.glows() ? LIGHT : PAINT));
    }

    /** Skinned: each vertex follows the joints that are chosen for its position. */
    Solid gripped(Function<Vec, Grip> grip) {
        return corners(it -> it.with(it.color, grip.apply(it.position)));
    }

    Solid map(UnaryOperator<Face> change) {
        return new Solid(faces.stream().map(change).toList());
    }

    /** The corners of each material's triangles, three by three. */
    Map<Finish, List<Corner>> byFinish() {
        Map<Finish, List<Corner>> groups = new LinkedHashMap<>();
        for (Face face : faces) {
            groups.computeIfAbsent(face.finish, finish -> new ArrayList<>()).addAll(List.of(face.a, face.b, face.c));
        }
        return groups;
    }

    private Solid corners(UnaryOperator<Corner> change) {
        return map(face -> face.map(change));
    }

    private Solid rewound() {
        return map(face -> new Face(face.a, face.c, face.b, face.finish));
    }
}
