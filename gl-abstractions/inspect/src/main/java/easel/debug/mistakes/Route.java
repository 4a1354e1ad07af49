package easel.debug.mistakes;

import easel.debug.Geometry;
import easel.debug.pixel.DrawCall;
import easel.debug.pixel.Fragment;
import easel.shaders.run.Run;
import easel.shaders.run.Value;
import easel.shaders.run.Value.Kind;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** The way that a point or a direction came: from where it started, through which matrices, and across which passes. */
final class Route {
    /** As 4x4 matrices that multiply a column. They go from left to right, so that the last is applied first. */
    final List<Matrix4d> factors = new ArrayList<>();

    /** The earliest value that it could be followed to, such as an attribute, a uniform or a sum. */
    Value start;

    /** The fragment whose shaders made {@link #start}; null if the route was followed from a vertex. */
    @Nullable
    Fragment fragment;

    /** The product with the first matrix that is applied, or null. */
    @Nullable
    Value firstProduct;

    /** Whether it is still a point when it meets that matrix, so that a translation moves it. */
    boolean isMoved;

    boolean isNormalized;

    private Route(Value start, @Nullable Fragment fragment) {
        this.start = start;
        this.fragment = fragment;
    }

    /** Follows the x, y and z of a value within one vertex. */
    static Route of(Value value) {
        return follow(new Route(value, null), null);
    }

    /** Follows them from a fragment into its last vertex, and through render targets. */
    static Route of(Value value, Fragment fragment, Survey survey) {
        return follow(new Route(value, fragment), survey);
    }

    /** That of {@code gl_Position}, or null if the shader has not written it. */
    static @Nullable Route ofPosition(Run vertex) {
        Value position = vertex.outputs().get("gl_Position");
        return position == null ? null : of(position);
    }

    /** The same, for a draw's first vertex. */
    static @Nullable Route ofPosition(DrawCall draw) {
        Geometry geometry = draw.geometry();
        return geometry == null || geometry.order().vertices() == 0
                ? null
                : ofPosition(draw.vertex(geometry.order().lowest(), 0));
    }

    /** The product of the factors from one up to, but not including, another. */
    Matrix4d product(int from, int to) {
        Matrix4d product = new Matrix4d();
        factors.subList(from, to).forEach(product::mul);
        return product;
    }

    Matrix4d product() {
        return product(0, factors.size());
    }

    /**
     * A shader that is given one premultiplied matrix often has its parts too, for the point that it lights. This gives
     * the position's route with as many factors as the vertex's outputs show.
     */
    Route splitUp(Run vertex) {
        Route best = this;
        for (Value output : vertex.outputs().values()) {
            Route point = of(output);
            if (point.start == start && point.isMoved && point.factors.size() >= best.factors.size()) {
                Lens rest = new Lens(product().mul(point.product().invert()));
                if (rest.hasPerspective() && rest.isSquare() && !new Lens(point.product()).hasPerspective()) {
                    point.factors.add(0, rest.matrix());
                    best = point;
                }
            }
        }
        return best;
    }

    private static Route follow(Route route, @Nullable Survey survey) {
        for (Value next = route.start; next != null; next = route.before(route.start, survey)) {
            Value maker = Flow.maker(next, 3);
            route.start = maker == null ? next : maker;
            if (maker == null) {
                break;
            }
        }
        return route;
    }

    private @Nullable Value before(Value value, @Nullable Survey survey) {
        List<Value> operands = value.operands();
        if (operands.isEmpty()) {
            return null;
        } else if (value.kind() == Kind.VARYING) {
            return operands.get(operands.size() - 1);
        } else if (value.kind() == Kind.TEXTURE) {
            List<Survey.Written> writers = survey == null ? List.of() : survey.writers(value);
            if (writers.size() != 1 || writers.get(0).output().size() < 3) {
                return null;
            }
            fragment = writers.get(0).fragment();
            return writers.get(0).output();
        } else if (Flow.is(value, "normalize")) {
            isNormalized = true;
            return operands.get(0);
        } else if (!Flow.is(value, "*", "/", "+", "-")) {
            return null;
        }
        return operands.size() == 1 ? operands.get(0) : beforeOperator(value, operands.get(0), operands.get(1));
    }

    private @Nullable Value beforeOperator(Value value, Value left, Value right) {
        if (Flow.isMatrix(left) || Flow.isMatrix(right)) {
            boolean row = Flow.isMatrix(right);
            Value vector = row ? left : right;
            if (vector.size() != value.size() || Flow.isMatrix(vector)) {
                return null;
            }
            addFactors(row ? right : left, row);
            firstProduct = value;
            isMoved = vector.size() == 4 && vector.get(3) != 0;
            return vector;
        }
        // Scaling, and the * 0.5 + 0.5 that packs a normal, with its inverse.
        boolean scales = Flow.is(value, "*", "/");
        if (right.size() == 1 && (scales || Flow.isConstant(right))) {
            return left;
        }
        return left.size() == 1 && !Flow.is(value, "/") && (scales || Flow.isConstant(left)) ? right : null;
    }

    private void addFactors(Value matrix, boolean transposed) {
        Value maker = Flow.maker(matrix, matrix.size());
        List<Value> parts =
                maker != null && maker.size() == matrix.size() && Flow.is(maker, "*") ? maker.operands() : List.of();
        if (parts.size() == 2
                && parts.get(0).size() == matrix.size()
                && parts.get(1).size() == matrix.size()) {
            addFactors(parts.get(transposed ? 1 : 0), transposed);
            addFactors(parts.get(transposed ? 0 : 1), transposed);
            return;
        }
        Matrix4d numbers = matrix.size() == 16
                ? new Matrix4d().set(matrix.numbers())
                : new Matrix4d().set(new Matrix3d().set(matrix.numbers()));
        factors.add(transposed ? numbers.transpose() : numbers);
    }
}
