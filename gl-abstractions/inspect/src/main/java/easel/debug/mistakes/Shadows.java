package easel.debug.mistakes;

import easel.debug.Numbers;
import easel.debug.Step;
import easel.debug.Words;
import easel.debug.pixel.DrawCall;
import easel.debug.pixel.Fragment;
import easel.debug.pixel.Primitive;
import easel.debug.pixel.Spot;
import easel.debug.pixel.Write;
import easel.debug.story.Reads;
import easel.gl.Gl;
import easel.shaders.run.Value;
import easel.shaders.run.Value.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/** Finds reads of a shadow map that are at the wrong place, or at which a surface shadows itself. */
final class Shadows {
    private static final int MOST_CASTERS = 64;
    private static final int MOST_READS_LOOKED_UP = 40;

    /** A comparison of a fragment's depth with that in a render target. */
    private record Test(Fragment fragment, Value read, Step.TextureUse map, double depth, double stored) {}

    private final Survey survey;
    private final Findings findings;
    private final Map<Object, List<Matrix4d>> lightMatrices = new HashMap<>();
    private final List<Test> lost = new ArrayList<>();
    private int lookedUp;
    private int againstThemselves;

    private Shadows(Survey survey, Findings findings) {
        this.survey = survey;
        this.findings = findings;
    }

    static void check(Survey survey, Findings findings) {
        Shadows shadows = new Shadows(survey, findings);
        for (Fragment fragment : survey.fragments()) {
            Map<Step.TextureUse, List<Value>> reads = new LinkedHashMap<>();
            for (Value read : fragment.run().reads()) {
                Step.TextureUse use = survey.texture(read);
                if (use != null && use.texture().wasAttached()) {
                    reads.computeIfAbsent(use, unused -> new ArrayList<>()).add(read);
                }
            }
            reads.forEach((map, all) -> shadows.checkRead(fragment, Reads.mostTelling(all), map));
        }
        shadows.reportAcne();
    }

    private void checkRead(Fragment fragment, Value read, Step.TextureUse map) {
        double reference = Objects.requireNonNull(read.read()).reference();
        Test test = Double.isNaN(reference)
                ? comparison(fragment, read, map)
                : new Test(fragment, read, map, reference, Double.NaN);
        if (test == null) {
            return;
        }
        Vector4d clip = map.texture().target == Gl.TEXTURE_CUBE_MAP ? null : lightPosition(test);
        if ((clip == null || isReadRightly(test, clip)) && lookedUp++ < MOST_READS_LOOKED_UP) {
            checkOwnDepth(test, clip);
        }
    }

    /** The shader's own comparison of a texel, which it may have scaled or biased, with a number that varies. */
    private static @Nullable Test comparison(Fragment fragment, Value read, Step.TextureUse map) {
        for (Value value : fragment.run().operations()) {
            boolean compares = Flow.is(value, "<", ">", "<=", ">=", "step") && value.size() == 1;
            for (int side = 0; compares && side < 2; side++) {
                Value stored = value.operands().get(side);
                Value depth = value.operands().get(1 - side);
                if (isFrom(stored, read, 2) && !Flow.isUniform(depth)) {
                    return new Test(fragment, read, map, depth.get(0), stored.get(0));
                }
            }
        }
        return null;
    }

    private static boolean isFrom(Value number, Value read, int steps) {
        Value origin = number.origin(0).value();
        return origin == read
                || (steps > 0
                        && Flow.is(origin, "+", "-", "*")
                        && origin.operands().stream().anyMatch(operand -> isFrom(operand, read, steps - 1)));
    }

    /** The value behind a read's coordinates that went through the very matrix that the map was drawn with. */
    private @Nullable Vector4d lightPosition(Test test) {
        List<Matrix4d> lights = lightMatrices.computeIfAbsent(test.map.texture(), unused -> lightMatrices(test.map));
        for (Value value :
                Flow.valuesBehind(Flow.all(test.read.operands().get(1)), each -> each.kind() != Kind.TEXTURE)) {
            Value product = value.kind() == Kind.VARYING && !value.operands().isEmpty()
                    ? Flow.maker(value.operands().get(0), 4)
                    : value;
            if (value.size() == 4 && product != null && Flow.is(product, "*") && Flow.mixes(product)) {
                Route route = Route.of(product);
                for (int end = 1; end <= route.factors.size(); end++) {
                    Matrix4d matrix = route.product(0, end);
                    if (lights.stream().anyMatch(light -> light.equals(matrix, 1e-4))) {
                        return new Vector4d(value.get(0), value.get(1), value.get(2), value.get(3));
                    }
                }
            }
        }
        return null;
    }

    private List<Matrix4d> lightMatrices(Step.TextureUse map) {
        List<Matrix4d> matrices = new ArrayList<>();
        for (DrawCall draw : survey.debugger.draws()) {
            boolean casts = draw.step().target().attachments().stream()
                    .anyMatch(image -> image != null && image.object() == map.texture());
            Route route = casts && matrices.size() < MOST_CASTERS ? Route.ofPosition(draw) : null;
            for (int end = 1; route != null && end <= route.factors.size(); end++) {
                matrices.add(route.product(0, end));
            }
        }
        return matrices;
    }

    /** Only the usual slips are named. A map may also be one tile of a larger texture. */
    private boolean isReadRightly(Test test, Vector4d clip) {
        double[] at = Objects.requireNonNull(test.read.read()).coordinates();
        Vector3d read = new Vector3d(at[0], at[1], test.depth);
        Vector3d raw = new Vector3d(clip.x, clip.y, clip.z);
        Vector3d divided = new Vector3d(raw).div(clip.w);
        Vector3d right = toTexture(divided);
        if (!(clip.w > 0)) {
            return false;
        }
        String slip = "";
        if (apart(read, right) > 0.05) {
            slip = apart(read, divided) < 0.015
                    ? "The * 0.5 + 0.5 is missing."
                    : apart(read, toTexture(raw)) < 0.015
                            ? "It is not divided by its w, which is " + Words.number(clip.w) + "."
                            : apart(read, raw) < 0.015 ? "The division by w and the * 0.5 + 0.5 are both missing." : "";
        } else if (test.map.image().storage().format().hasDepth() && Math.abs(read.z - right.z) > 0.05) {
            slip = Math.abs(read.z - divided.z) < 0.015
                            && (Double.isNaN(test.stored) || test.stored == test.read.get(0))
                    ? "The * 0.5 + 0.5 is missing for the depth."
                    : "";
        }
        if (!slip.isEmpty()) {
            findings.add(
                    Mistake.SHADOW_COORDINATES,
                    test.fragment,
                    test.read,
                    "a fragment lies at " + text(right) + " in " + Words.texture(test.map) + ", but is looked up at "
                            + text(read) + ". " + slip);
        }
        return apart(read, right) <= 0.05 && slip.isEmpty();
    }

    private void checkOwnDepth(Test test, @Nullable Vector4d clip) {
        Spot texel = survey.debugger.origin(test.fragment.draw(), test.read);
        if (texel == null || Objects.requireNonNull(test.read.read()).outside()) {
            return;
        }
        for (Write write : survey.debugger.history(texel)) {
            Fragment caster = write.fragment();
            // A face that is turned away from the light is dark anyway.
            if (write.shows() && caster != null && caster.isFront() && isSameSurface(test, clip, caster)) {
                againstThemselves++;
                double stored = Double.isNaN(test.stored) ? caster.depth() : test.stored;
                boolean nearerIsLess = caster.draw().step().raster().depthFunc != Gl.GREATER
                        && caster.draw().step().raster().depthFunc != Gl.GEQUAL;
                boolean shadowed = !Double.isNaN(test.stored) || test.read.get(0) < 0.99;
                if (shadowed && (nearerIsLess ? test.depth > stored : test.depth < stored)) {
                    lost.add(new Test(test.fragment, test.read, test.map, test.depth, stored));
                }
            }
        }
    }

    private static boolean isSameSurface(Test test, @Nullable Vector4d clip, Fragment caster) {
        Primitive primitive = caster.primitive();
        if (primitive.vertices().length < 3) {
            return false;
        } else if (clip == null) {
            Fragment own = test.fragment;
            return test.map.texture().target == Gl.TEXTURE_CUBE_MAP
                    && own.draw().draw().layout().vertexArray()
                            == caster.draw().draw().layout().vertexArray()
                    && own.primitive().number() == primitive.number()
                    && Math.abs(test.depth / (Double.isNaN(test.stored) ? caster.depth() : test.stored) - 1) < 0.03;
        }
        // The determinant is 0 when four points lie in one plane. It is linear in z, which gives the plane's own z.
        double[] numbers = new double[16];
        Arrays.setAll(numbers, i -> i < 12 ? primitive.position(i / 4, i % 4) : clip.get(i - 12) / clip.w);
        double here = new Matrix4d().set(numbers).determinant();
        numbers[14] += 1;
        return Math.abs(here / (new Matrix4d().set(numbers).determinant() - here)) < 1e-4;
    }

    private void reportAcne() {
        if (lost.size() >= 3 && 5 * lost.size() >= againstThemselves) {
            Test test = lost.get(0);
            findings.add(
                    Mistake.SHADOW_ACNE,
                    test.fragment,
                    test.read,
                    "a surface shadows itself. Its depth, " + Numbers.apart(test.depth, test.stored)
                            + ", loses against the " + Numbers.apart(test.stored, test.depth)
                            + " that the same surface left in " + Words.texture(test.map) + ". That happens at "
                            + lost.size() + " of the " + againstThemselves + " lit places that were tried.");
        }
    }

    private static Vector3d toTexture(Vector3d position) {
        return new Vector3d(position).mul(0.5).add(0.5, 0.5, 0.5);
    }

    private static double apart(Vector3d one, Vector3d other) {
        return Math.hypot(one.x - other.x, one.y - other.y);
    }

    private static String text(Vector3d place) {
        return Words.numbers(new double[] {place.x, place.y, place.z}, 3);
    }
}
