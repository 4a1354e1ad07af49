package generators;

import static generators.GlbFile.FLOAT;
import static generators.GlbFile.UNSIGNED_BYTE;
import static generators.GlbFile.UNSIGNED_SHORT;
import static generators.GlbFile.object;
import static generators.Vec.vec;
import static java.lang.Math.PI;
import static java.lang.Math.cos;
import static java.lang.Math.sin;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** A jelly with a face: one mesh with vertex colors, 1 m tall, the morph targets Smile, Blink and Squash, and a clip. */
final class Jelly {
    private static final List<String> TARGETS = List.of("Smile", "Blink", "Squash");
    private static final Vec BODY = vec(0.95, 0.3, 0.36);
    private static final Vec DARK = vec(0.04, 0.015, 0.04);
    private static final Vec CHEEK = vec(0.85, 0.1, 0.2);
    private static final int KEYS = 60;
    private static final double SECONDS = 3;

    /** The three targets' weights. Each target is the difference between two of these shapes. */
    private record Shape(double smile, double blink, double squash) {}

    /** A ball of so many slices, bent into a piece of the jelly. */
    private record Piece(int slices, Vec color, BiFunction<Vec, Shape, Vec> place) {}

    private Jelly() {}

    static byte[] glb() {
        List<Piece> pieces =
                new ArrayList<>(List.of(new Piece(28, BODY, Jelly::body), new Piece(16, DARK, Jelly::mouth)));
        for (int side = -1; side <= 1; side += 2) {
            double x = side;
            pieces.add(new Piece(12, DARK, (ball, shape) -> eye(ball, 0.4 * x, shape)));
            pieces.add(new Piece(8, vec(1, 1, 1), (ball, shape) -> glint(ball, 0.4 * x, shape)));
            pieces.add(new Piece(
                    12,
                    CHEEK,
                    (ball, shape) -> onFace(
                            0.68 * x + 0.13 * ball.x(),
                            -0.08 + 0.06 * shape.smile + 0.08 * ball.y(),
                            0.02 * ball.z(),
                            shape)));
        }
        GlbFile file = new GlbFile();
        Shape rest = new Shape(0, 0, 0);
        List<Object> targets = new ArrayList<>();
        for (Shape shape : List.of(new Shape(1, 0, 0), new Shape(0, 1, 0), new Shape(0, 0, 1))) {
            targets.add(object(
                    "POSITION",
                    vectors(
                            file,
                            pieces,
                            (piece, ball) -> piece.place.apply(ball, shape).minus(piece.place.apply(ball, rest))),
                    "NORMAL",
                    vectors(
                            file,
                            pieces,
                            (piece, ball) -> normal(piece, ball, shape).minus(normal(piece, ball, rest)))));
        }
        Map<String, Object> attributes = object(
                "POSITION", vectors(file, pieces, (piece, ball) -> piece.place.apply(ball, rest)),
                "NORMAL", vectors(file, pieces, (piece, ball) -> normal(piece, ball, rest)),
                "COLOR_0", file.accessor(colors(pieces), UNSIGNED_BYTE, true));
        int material = file.add(
                "materials", object("pbrMetallicRoughness", object("metallicFactor", 0, "roughnessFactor", 0.4)));
        Map<String, Object> primitive = object("attributes", attributes, "targets", targets, "material", material);
        primitive.put("indices", file.accessor(indices(pieces), UNSIGNED_SHORT, false));
        int mesh =
                file.add("meshes", object("primitives", List.of(primitive), "extras", object("targetNames", TARGETS)));
        int node = file.add("nodes", object("name", "Jelly", "mesh", mesh));
        file.add("scenes", object("nodes", List.of(node)));
        file.add("animations", giggle(file, node));
        return file.bytes();
    }

    private static Vec body(Vec ball, Shape shape) {
        double girth = (0.52 - 0.07 * ball.y()) * (1 + 0.24 * shape.squash);
        return vec(
                girth * ball.x(),
                (1 - 0.36 * shape.squash) * (0.43 + 0.5 * ball.y() + 0.07 * ball.y() * ball.y()),
                girth * ball.z());
    }

    /** The point some radians to the right of the face's middle and some above it, and a little off the skin. */
    private static Vec onFace(double right, double up, double out, Shape shape) {
        return body(vec(sin(right) * cos(up), sin(up), cos(right) * cos(up)).times(1 + out), shape);
    }

    private static Vec mouth(Vec ball, Shape shape) {
        double up = -0.12 + 0.03 * ball.y() + shape.smile * (0.075 * ball.y() + 0.17 * ball.x() * ball.x() - 0.08);
        return onFace((0.17 + 0.17 * shape.smile) * ball.x(), up, 0.03 * ball.z(), shape);
    }

    private static Vec eye(Vec ball, double right, Shape shape) {
        double up = 0.22 + 0.15 * ball.y() + shape.blink * (0.06 * ball.x() * ball.x() - 0.125 * ball.y() - 0.07);
        return onFace(
                right + (0.11 + 0.03 * shape.blink) * ball.x(), up, (0.05 - 0.02 * shape.blink) * ball.z(), shape);
    }

    private static Vec glint(Vec ball, double right, Shape shape) {
        double up = 0.28 + 0.04 * ball.y() - 0.13 * shape.blink;
        return onFace(right - 0.03 + 0.035 * ball.x(), up, 0.045 + 0.015 * ball.z() - 0.09 * shape.blink, shape);
    }

    private static Vec normal(Piece piece, Vec ball, Shape shape) {
        Vec across = ball.cross(vec(0.6, 0.64, 0.48)).unit();
        Vec here = piece.place.apply(ball, shape);
        Vec first = piece.place.apply(ball.plus(across, 1e-4).unit(), shape);
        Vec second = piece.place.apply(ball.plus(ball.cross(across), 1e-4).unit(), shape);
        return first.minus(here).cross(second.minus(here)).unit();
    }

    /** The points of a ball of radius 1, in rings from the bottom up. */
    private static List<Vec> ball(int slices) {
        List<Vec> points = new ArrayList<>();
        for (int ring = 0; ring <= slices / 2; ring++) {
            for (int slice = 0; slice < slices; slice++) {
                points.add(Vec.bearing(2 * PI * slice / slices, 2 * PI * ring / slices - PI / 2));
            }
        }
        return points;
    }

    private static int vectors(GlbFile file, List<Piece> pieces, BiFunction<Piece, Vec, Vec> value) {
        List<List<Double>> rows = pieces.stream()
                .flatMap(piece -> ball(piece.slices).stream().map(ball -> value.apply(piece, ball)))
                .map(vector -> List.of(vector.x(), vector.y(), vector.z()))
                .toList();
        return file.accessor(rows, FLOAT, false);
    }

    private static List<List<Double>> colors(List<Piece> pieces) {
        return pieces.stream()
                .flatMap(piece -> ball(piece.slices).stream().map(ball -> piece.color))
                .map(color -> List.of(color.x(), color.y(), color.z(), 1.0))
                .toList();
    }

    private static List<List<Double>> indices(List<Piece> pieces) {
        List<List<Double>> rows = new ArrayList<>();
        int first = 0;
        for (Piece piece : pieces) {
            int slices = piece.slices;
            for (int at = 0; at < slices * slices / 2; at++) {
                int next = at - at % slices + (at + 1) % slices;
                for (int corner : new int[] {at, at + slices, next, next, at + slices, next + slices}) {
                    rows.add(List.of((double) first + corner));
                }
            }
            first += ball(slices).size();
        }
        return rows;
    }

    /** It smiles, bounces three times, and blinks once. */
    private static Map<String, Object> giggle(GlbFile file, int node) {
        List<List<Double>> times = IntStream.rangeClosed(0, KEYS)
                .mapToObj(key -> List.of(SECONDS * key / KEYS))
                .toList();
        List<List<Double>> weights = new ArrayList<>();
        for (int key = 0; key <= KEYS; key++) {
            double turn = 2 * PI * key / KEYS;
            weights.add(List.of(0.65 + 0.35 * cos(turn)));
            weights.add(List.of(Math.max(0, 1 - Math.abs(key - KEYS / 2) / 3.0)));
            weights.add(List.of(0.1 - 0.45 * cos(3 * turn)));
        }
        Map<String, Object> sampler =
                object("input", file.accessor(times, FLOAT, false), "output", file.accessor(weights, FLOAT, false));
        Map<String, Object> channel = object("sampler", 0, "target", object("node", node, "path", "weights"));
        return object("name", "Giggle", "samplers", List.of(sampler), "channels", List.of(channel));
    }
}
