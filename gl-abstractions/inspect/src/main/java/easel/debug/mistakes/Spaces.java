package easel.debug.mistakes;

import easel.debug.Words;
import easel.debug.pixel.Fragment;
import easel.shaders.run.Value;
import easel.shaders.run.Value.Kind;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Finds lighting that mixes world space and view space. A light that Java has transformed looks like any other
 * uniform, but its digits tell: people write round numbers, and a rotation does not leave them round.
 */
final class Spaces {
    private static final int VIEW_SPACE = 1;

    /** A light within this distance of the camera, or this many degrees of its axis, is taken for a headlight. */
    private static final double HEADLIGHT_REACH = 0.9;

    private static final double HEADLIGHT_ANGLE = 35;

    private static final String GUESS = " This is a guess: it is right for a light that is meant to follow the camera.";

    private Spaces() {}

    static void check(Survey survey, List<Cosine> cosines, Findings findings) {
        for (Cosine cosine : cosines) {
            Surface surface = cosine.surface();
            String fault = surface.isPlain() && surface.position().factors.size() > 1 ? fault(survey, cosine) : "";
            if (!fault.isEmpty()) {
                findings.add(Mistake.MIXED_SPACES, cosine.fragment(), cosine.dot(), fault);
                return;
            }
        }
    }

    /** If a cosine's other vector runs from the surface to somewhere, the route of the surface's point. */
    static @Nullable Route surfacePoint(Survey survey, Cosine cosine) {
        return ends(survey, cosine).stream()
                .filter(end -> cosine.surface().spaceOf(end) > 0)
                .findFirst()
                .orElse(null);
    }

    /** The two sides of a difference, or else the one vector. */
    private static List<Route> ends(Survey survey, Cosine cosine) {
        Route route = cosine.otherRoute();
        Fragment fragment = route.fragment;
        if (fragment == null || !Flow.is(route.start, "-") || !route.factors.isEmpty()) {
            return List.of(route);
        }
        return route.start.operands().stream()
                .filter(operand -> operand.size() >= 3)
                .map(operand -> Route.of(operand, fragment, survey))
                .toList();
    }

    private static String fault(Survey survey, Cosine cosine) {
        Surface surface = cosine.surface();
        Route point = surfacePoint(survey, cosine);
        Route light = ends(survey, cosine).stream()
                .filter(end -> Flow.isUniform(end.start))
                .findFirst()
                .orElse(null);
        int factors = surface.position().factors.size();
        if (!surface.hasBareProjection()) {
            return "";
        }
        boolean inView = surface.isRightIn(VIEW_SPACE);
        boolean inWorld = factors > 2 && surface.isRightIn(VIEW_SPACE + 1);
        int pointSpace = point == null ? 0 : surface.spaceOf(point);
        if (pointSpace == VIEW_SPACE && inWorld && surface.error(VIEW_SPACE) > 8) {
            return "the surface's point went through the view matrix, but its normal did not.";
        } else if (pointSpace == VIEW_SPACE + 1 && factors > 2 && inView && surface.error(pointSpace) > 8) {
            return "the surface's normal went through the view matrix, but its point did not.";
        } else if (light == null) {
            return "";
        }
        Matrix4d view = surface.position().factors.get(1);
        boolean isPoint = point != null;
        if (isPoint ? pointSpace == VIEW_SPACE : inView && !inWorld) {
            // One matrix may be a turning model's as well as a view. A direction alone is too little to go on then.
            boolean known = factors > 2 || (isPoint && light.start.kind() == Kind.UNIFORM && isOrbit(view));
            return known && light.factors.isEmpty() ? worldLight(light.start, view, isPoint) : "";
        }
        return (isPoint ? pointSpace == VIEW_SPACE + 1 : inWorld && !inView) ? viewLight(light, view, isPoint) : "";
    }

    /** For a surface in view space. */
    private static String worldLight(Value light, Matrix4d view, boolean isPoint) {
        Vector3d given = Flow.vector(light);
        Vector3d inWorld = moved(new Matrix4d(view).invert(), given, isPoint);
        String start = "the surface is in view space, but " + Findings.name(light, "the light") + ", "
                + Words.numbers(Arrays.copyOf(light.numbers(), 3), 3) + ", ";
        if (isPoint
                && given.length() > HEADLIGHT_REACH
                && view.transformPosition(new Vector3d(given)).length() < 1e-3) {
            return start + "is the camera's place in the world. In view space the camera is at (0, 0, 0).";
        }
        boolean headlight = isPoint
                ? given.length() < HEADLIGHT_REACH || (given.x == 0 && given.y == 0)
                : Math.abs(Flow.angle(given, new Vector3d(0, 0, 1)) - 90) > 90 - HEADLIGHT_ANGLE;
        return !headlight && roundness(given, view, isPoint) > roundness(inWorld, view, isPoint)
                ? start + "seems never to have been multiplied by the view matrix. So the light moves with the camera."
                        + GUESS
                : "";
    }

    /** For a surface in world space. */
    private static String viewLight(Route light, Matrix4d view, boolean isPoint) {
        Vector3d given = Flow.vector(light.start);
        String start = "the surface is in world space, but " + Findings.name(light.start, "the light");
        if (!light.factors.isEmpty()) {
            return light.product().get3x3(new Matrix3d()).equals(view.get3x3(new Matrix3d()), 1e-5)
                            && Flow.angle(given, moved(view, given, false)) > 8
                    ? start + " is multiplied by the view matrix."
                    : "";
        }
        Vector3d undone = moved(new Matrix4d(view).invert(), given, isPoint);
        return roundness(given, view, isPoint) == 0 && roundness(undone, view, isPoint) > 1
                ? start + " seems to have been multiplied by the view matrix: it is what that makes of "
                        + Words.numbers(new double[] {round(undone.x), round(undone.y), round(undone.z)}, 3)
                        + ". This is a guess."
                : "";
    }

    private static Vector3d moved(Matrix4d matrix, Vector3d vector, boolean isPoint) {
        return isPoint
                ? matrix.transformPosition(new Vector3d(vector))
                : matrix.transformDirection(new Vector3d(vector));
    }

    /** Whether a matrix looks up or down at something, with the horizon level and no scale. */
    private static boolean isOrbit(Matrix4d view) {
        return Math.abs(view.m10()) < 1e-6
                && Math.abs(view.m11()) < 0.999
                && view.getScale(new Vector3d()).distance(1, 1, 1) < 1e-4;
    }

    /** How many of a vector's numbers are round, of those that a view's rotation mixes with others. */
    private static int roundness(Vector3d vector, Matrix4d view, boolean isPoint) {
        int most = 0;
        // A direction may have been normalized, which leaves only the ratios of its numbers round.
        double largest = Math.abs(vector.get(vector.maxComponent()));
        for (int tenths = 0; tenths <= (isPoint ? 0 : 12); tenths++) {
            double scale = tenths == 0 ? 1 : tenths / (100 * largest);
            int round = 0;
            boolean all = true;
            for (int axis = 0; axis < 3; axis++) {
                Vector3d row = view.getRow(axis, new Vector3d());
                double number = vector.get(axis) * scale;
                boolean isRound = Math.abs(number - round(number)) < (tenths == 0 ? 3e-6 : 1e-7);
                round += isRound && Math.abs(row.get(row.maxComponent())) < 0.9999 * row.length() ? 1 : 0;
                all &= isRound;
            }
            most = Math.max(most, tenths == 0 || all ? round : 0);
        }
        return most;
    }

    private static double round(double number) {
        return Math.rint(100 * number) / 100;
    }
}
