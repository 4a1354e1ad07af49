package easel.debug.mistakes;

import easel.SceneRunner;
import easel.debug.Recorder;
import easel.debug.Recording;
import easel.debug.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Finds a matrix that is multiplied by the same step in every frame, even while the clock stands still. A small step
 * is what {@code angle += 0.01f} in {@code draw} gives too, so it counts only if it grows with the clock.
 */
final class Compounding {
    private static final double LARGE_TURN = 0.11;
    private static final double LARGE_MOVE = 0.15;
    private static final double LARGE_SCALE = 0.015;

    private Compounding() {}

    static boolean jumps(FrameMatrices before, FrameMatrices after) {
        return before.all().stream().anyMatch(used -> isLarge(step(used.matrix(), after.counterpart(used))));
    }

    static void check(FrameMatrices first, SceneRunner runner, Findings findings) {
        if (first.all().isEmpty()) {
            return;
        }
        FrameMatrices second = standStill(runner);
        if (first.all().stream().allMatch(used -> used.matrix().equals(second.counterpart(used)))) {
            return;
        }
        FrameMatrices third = standStill(runner);
        double time = runner.time();
        runner.setTime(time + 1);
        FrameMatrices later = standStill(runner);
        FrameMatrices last = standStill(runner);
        runner.setTime(time);
        FrameMatrices.Used found = null;
        String how = "";
        for (FrameMatrices.Used used : first.all()) {
            Matrix4d step = step(used.matrix(), second.counterpart(used));
            Matrix4d again = step(second.counterpart(used), third.counterpart(used));
            Matrix4d withClock = step(later.counterpart(used), last.counterpart(used));
            boolean repeats = size(step) > 1e-4 && difference(step, again) < 0.02 * size(step);
            boolean grows = difference(step, withClock) > 0.5 * size(step);
            if (repeats && (isLarge(step) || grows) && (found == null || (isAffine(used) && !isAffine(found)))) {
                found = used;
                how = describe(step);
            }
        }
        if (found != null) {
            if (!isAffine(found)) {
                List.of(Mistake.FIELD_OF_VIEW, Mistake.CAMERA_PLANES, Mistake.ASPECT_RATIO)
                        .forEach(findings::withdraw);
            }
            findings.add(
                    Mistake.MATRIX_COMPOUNDS,
                    found.step(),
                    found.draw(),
                    "is given a matrix, " + found.name() + ", that is multiplied by the same step in every frame,"
                            + " even with the clock stopped." + how);
        }
    }

    private static FrameMatrices standStill(SceneRunner runner) {
        try (Recording recording = Recorder.record(runner.gpu().gl(), runner::redraw)) {
            return new FrameMatrices(recording);
        }
    }

    /** What one matrix is multiplied by to give another. It is NaN if there is none. */
    private static Matrix4d step(@Nullable Matrix4d before, @Nullable Matrix4d after) {
        return before == null || after == null
                ? new Matrix4d().m00(Double.NaN)
                : new Matrix4d(before).invert().mul(after);
    }

    private static boolean isAffine(FrameMatrices.Used used) {
        return !new Lens(used.matrix()).hasPerspective();
    }

    private static boolean isLarge(Matrix4d step) {
        return step.isFinite()
                && (turn(step) > LARGE_TURN
                        || step.getTranslation(new Vector3d()).length() > LARGE_MOVE
                        || scales(step));
    }

    private static boolean scales(Matrix4d step) {
        return step.getScale(new Vector3d()).distance(1, 1, 1) > LARGE_SCALE;
    }

    /** In radians. */
    private static double turn(Matrix4d step) {
        Matrix4d turned = step.normalize3x3(new Matrix4d());
        return Math.acos(Math.max(-1, Math.min(1, (turned.m00() + turned.m11() + turned.m22() - 1) / 2)));
    }

    private static double size(Matrix4d step) {
        return difference(step, new Matrix4d());
    }

    private static double difference(Matrix4d one, Matrix4d other) {
        double[] numbers = new Matrix4d(one).sub(other).get(new double[16]);
        return Math.sqrt(Arrays.stream(numbers).map(number -> number * number).sum());
    }

    private static String describe(Matrix4d step) {
        if (Math.abs(step.m03()) + Math.abs(step.m13()) + Math.abs(step.m23()) > 0.01) {
            return " The step is a perspective projection.";
        }
        List<String> parts = new ArrayList<>();
        double move = step.getTranslation(new Vector3d()).length();
        Vector3d scale = step.getScale(new Vector3d());
        if (move > 1e-3) {
            parts.add("moves by " + Words.number(move));
        }
        if (turn(step) > 2e-3) {
            parts.add("turns by " + Words.number(Math.toDegrees(turn(step))) + " degrees");
        }
        if (scales(step)) {
            parts.add("scales by " + Words.numbers(new double[] {scale.x, scale.y, scale.z}, 3));
        }
        return parts.isEmpty() ? "" : " The step " + String.join(" and ", parts) + ".";
    }
}
