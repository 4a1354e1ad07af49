package easel.debug.mistakes;

import easel.debug.Words;
import easel.debug.pixel.DrawCall;
import easel.debug.pixel.Fragment;
import easel.shaders.run.Value;
import easel.shaders.run.Value.Kind;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Finds normals that do not stand on the surface any more, once its positions have been transformed. */
final class Normals {
    /** In degrees. */
    private static final double VISIBLE = 8;

    private Normals() {}

    /** A shader may use the mesh's own normal for a pattern, so one right normal clears the fragment. */
    static void check(Survey survey, List<Cosine> cosines, Findings findings) {
        List<String> faults =
                cosines.stream().map(cosine -> fault(survey, cosine, cosines)).toList();
        if (faults.isEmpty() || faults.contains("")) {
            return;
        }
        Surface surface = cosines.get(0).surface();
        findings.add(Mistake.NORMAL_NOT_TRANSFORMED, surface.fragment(), place(surface), faults.get(0));
    }

    private static String fault(Survey survey, Cosine cosine, List<Cosine> all) {
        Surface surface = cosine.surface();
        Route normal = surface.normal();
        if (!surface.isPlain()) {
            return "";
        } else if (normal.isMoved) {
            double angle = Flow.angle(surface.actual(), normal.product().transformPosition(surface.given()));
            if (angle > VISIBLE) {
                return "the normal is multiplied as a point, with a w of 1, so the translation turns it by "
                        + Words.number(angle, 2) + " degrees.";
            }
        }
        int factors = surface.position().factors.size();
        for (int factor = 1; factor < factors; factor++) {
            if (surface.isRightIn(factor)) {
                return "";
            }
        }
        boolean unchanged = Flow.angle(surface.actual(), surface.given()) < 0.01 && isUnturned(normal);
        return unchanged ? skipped(survey, surface, all) : stretched(surface);
    }

    private static boolean isUnturned(Route normal) {
        return normal.product().get3x3(new Matrix3d()).equals(new Matrix3d(), 1e-6);
    }

    /** The mesh's own normal is right only if the lights have been brought into the mesh's space. */
    private static String skipped(Survey survey, Surface surface, List<Cosine> cosines) {
        int factors = surface.position().factors.size();
        int space = surface.hasModel() ? factors - 1 : 0;
        for (Cosine cosine : cosines) {
            Route point = Spaces.surfacePoint(survey, cosine);
            int pointSpace = point == null ? 0 : surface.spaceOf(point);
            if (pointSpace == factors || !cosine.otherRoute().factors.isEmpty()) {
                return "";
            }
            space = pointSpace > 0 ? pointSpace : space;
        }
        boolean ownLight = others(survey, surface).stream().anyMatch(other -> !hasSameLight(other, cosines.get(0)));
        if (space == 0) {
            boolean turned = surface.normal().factors.isEmpty()
                    && (new Lens(surface.position().product()).isRolled()
                            || turnedUnlikeAnother(survey, surface, cosines.get(0)));
            return turned && !ownLight
                    ? "the normal is passed on as it came, though the position's matrix turns the object, and not"
                            + " just the camera. So the light turns with the object."
                    : "";
        }
        return surface.error(space) > VISIBLE && !ownLight
                ? "the position is transformed but the normal is passed on as it came. " + against(surface, space)
                : "";
    }

    /** With one matrix for everything, only a second object tells the model's rotation from the camera's. */
    private static boolean turnedUnlikeAnother(Survey survey, Surface surface, Cosine cosine) {
        for (Fragment other : others(survey, surface)) {
            Route position = Route.ofPosition(other.vertices().get(0));
            if (position != null && hasSameLight(other, cosine)) {
                Matrix4d between =
                        position.product().invert().mul(surface.position().product());
                if (Flow.angle(between.normal(new Matrix3d()).transform(surface.given()), surface.given()) > VISIBLE) {
                    return true;
                }
            }
        }
        return false;
    }

    /** One fragment of each other draw of the same program in the same view. */
    private static Collection<Fragment> others(Survey survey, Surface surface) {
        DrawCall draw = surface.fragment().draw();
        Map<DrawCall, Fragment> others = new LinkedHashMap<>();
        for (Fragment fragment : survey.fragments()) {
            DrawCall other = fragment.draw();
            if (other != draw
                    && other.draw().program() == draw.draw().program()
                    && other.step().target().equals(draw.step().target())
                    && Arrays.equals(other.step().raster().viewport, draw.step().raster().viewport)) {
                others.putIfAbsent(other, fragment);
            }
        }
        return others.values();
    }

    private static boolean hasSameLight(Fragment other, Cosine cosine) {
        Value light = cosine.otherRoute().start;
        return light.kind() != Kind.UNIFORM
                || Survey.runs(other).stream()
                        .flatMap(run -> run.uniforms().stream())
                        .noneMatch(uniform -> uniform.name().equals(light.name())
                                && !Arrays.equals(uniform.numbers(), light.numbers()));
    }

    /** The normal went through the position's own matrix, and that scales unevenly. */
    private static String stretched(Surface surface) {
        Matrix3d used = surface.normal().product().get3x3(new Matrix3d());
        Route position = surface.position();
        Vector3d right = new Matrix3d(used).normal().transform(surface.given());
        double error = Flow.angle(surface.actual(), right);
        // If undoing it leaves a plain camera, it is the model's matrix, even if that was multiplied in beforehand.
        Matrix4d whole = position.product();
        boolean isModel = new Lens(new Matrix4d(whole).mul(new Matrix4d().set(new Matrix3d(used).invert()))).isSquare()
                && !new Lens(new Matrix4d(whole).mul(new Matrix4d().set(new Matrix3d(used).transpose()))).isSquare();
        for (int factor = 1; factor < position.factors.size(); factor++) {
            isModel |= position.product(factor, position.factors.size())
                    .get3x3(new Matrix3d())
                    .equals(used, 1e-4);
        }
        Vector3d scale = used.getScale(new Vector3d());
        return isModel && error > VISIBLE
                ? "the normal gets the position's own matrix, which scales the axes unevenly, by "
                        + Words.numbers(new double[] {scale.x, scale.y, scale.z}, 3) + ". It ends up "
                        + Words.number(error, 2) + " degrees away from the surface's true normal."
                : "";
    }

    private static String against(Surface surface, int space) {
        return "It is " + text(surface.actual()) + ", where the surface faces " + text(surface.expected(space)) + ".";
    }

    private static String text(Vector3d direction) {
        direction.normalize().mul(100).round().div(100);
        return Words.numbers(new double[] {direction.x, direction.y, direction.z}, 3);
    }

    /** The normal's product with a matrix, or else the first operation that takes it. */
    private static Value place(Surface surface) {
        Route normal = surface.normal();
        return normal.firstProduct != null
                ? normal.firstProduct
                : surface.fragment().vertices().get(2).operations().stream()
                        .filter(value -> value.operands().contains(normal.start))
                        .findFirst()
                        .orElse(normal.start);
    }
}
