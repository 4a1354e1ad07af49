package easel.debug.mistakes;

import easel.debug.pixel.Fragment;
import easel.shaders.run.Run;
import easel.shaders.run.Value;
import easel.shaders.run.Value.Kind;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A mesh's normal at one vertex, beside the way that the vertex's position went.
 *
 * @param fragment one whose last vertex this is
 */
record Surface(Fragment fragment, Route normal, Route position) {
    /** Null unless a route starts at a unit attribute that stands on the triangle, as a normal does. */
    static @Nullable Surface of(Route route) {
        Fragment fragment = route.fragment;
        if (fragment == null
                || route.start.kind() != Kind.INPUT
                || fragment.vertices().size() < 3) {
            return null;
        }
        Route position = Route.ofPosition(fragment.vertices().get(2));
        List<Vector3d> normals = atCorners(fragment, route.start);
        if (position == null || normals.size() < 3 || normals.stream().anyMatch(each -> !isUnit(each))) {
            return null;
        }
        List<Vector3d> corners = position.start.kind() == Kind.INPUT ? atCorners(fragment, position.start) : List.of();
        boolean isPosition = position.start.name().equals(route.start.name());
        if (isPosition && (route.isMoved || route.factors.isEmpty())) {
            return null;
        } else if (corners.size() == 3) {
            Vector3d face =
                    corners.get(1).sub(corners.get(0)).cross(corners.get(2).sub(corners.get(0)));
            if (!(Math.abs(face.angleCos(normals.get(2))) > 0.5)) {
                return null;
            }
        }
        return new Surface(fragment, route, position.splitUp(fragment.vertices().get(2)));
    }

    static boolean isUnit(Vector3d vector) {
        return Math.abs(vector.length() - 1) < 0.02;
    }

    /** Whether the position is an attribute times matrices, so that they are all that shapes the surface. */
    boolean isPlain() {
        return position.start.kind() == Kind.INPUT && !position.factors.isEmpty();
    }

    /** The mesh's own normal. */
    Vector3d given() {
        return Flow.vector(normal.start);
    }

    /** The normal after the matrices that the shader gives it, without any translation. */
    Vector3d actual() {
        return normal.product().transformDirection(given());
    }

    /** The true normal in the space that the position is in before a factor, where 1 is before the first. */
    Vector3d expected(int factor) {
        return position.product(factor, position.factors.size())
                .normal(new Matrix3d())
                .transform(given());
    }

    /** Whether the normal points where it should in that space. */
    boolean isRightIn(int factor) {
        return error(factor) < 3;
    }

    /** In degrees. */
    double error(int factor) {
        double angle = Flow.angle(actual(), expected(factor));
        // The cofactors of a mirroring matrix give the opposite normal, which a shader may turn back.
        return normal.factors.isEmpty() ? angle : Math.min(angle, 180 - angle);
    }

    /** Whether the first factor is a projection alone, which leaves the others to lead to view space. */
    boolean hasBareProjection() {
        return new Lens(position.factors.get(0)).isBare();
    }

    /** Whether the last factor places the object in the world, as another has the view in it. */
    boolean hasModel() {
        Matrix4d first = position.factors.get(0);
        boolean hasView =
                new Lens(first).hasPerspective() ? !hasBareProjection() : first.m20() != 0 || first.m21() != 0;
        return position.factors.size() > 2 || (position.factors.size() == 2 && hasView);
    }

    /** The space that a point of this surface is in, counted as for {@link #expected}; 0 if it is none of them. */
    int spaceOf(Route point) {
        if (point.start.kind() != Kind.INPUT || !point.start.name().equals(position.start.name())) {
            return 0;
        }
        for (int factor = 1; factor <= position.factors.size(); factor++) {
            if (position.product(factor, position.factors.size()).equals(point.product(), 1e-4)) {
                return factor;
            }
        }
        return 0;
    }

    private static List<Vector3d> atCorners(Fragment fragment, Value attribute) {
        List<Vector3d> values = new ArrayList<>();
        for (Run vertex : fragment.vertices()) {
            for (Value input : vertex.inputs()) {
                if (input.name().equals(attribute.name()) && input.size() >= 3) {
                    values.add(Flow.vector(input));
                }
            }
        }
        return values;
    }
}
