package easel.conformance.debugger;

import easel.SceneRunner;
import easel.debug.ImageRef;
import easel.debug.Recorder;
import easel.debug.Recording;
import easel.debug.Step;
import easel.debug.pixel.Check;
import easel.debug.pixel.Fragment;
import easel.debug.pixel.ShaderDebugger;
import easel.debug.pixel.Spot;
import easel.debug.pixel.Write;
import easel.gl.Format;
import easel.gl.Scalar;
import easel.gl.state.RasterState;
import easel.shaders.run.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Holds the debugger to the driver at some pixels of a frame, and at texels that their shaders read. */
final class Agreement {
    private static final int MOST_SPOTS_FOR_A_PIXEL = 8;

    int matches;
    /** The fragments whose results differ, for a reason that the debugger names. */
    final List<String> excused = new ArrayList<>();

    final List<String> faults = new ArrayList<>();

    private final List<Task> tasks = new ArrayList<>();
    private final Set<Fragment> seen = new HashSet<>();

    private record Task(int step, Runnable work) {}

    /** {@code pixels} has an x and a y for each. */
    Agreement(SceneRunner runner, Runnable frame, int[] pixels) {
        try (Recording recording = Recorder.record(runner.gpu().gl(), frame);
                ShaderDebugger debugger = new ShaderDebugger(recording)) {
            for (int i = 0; i < pixels.length; i += 2) {
                List<Spot> spots = new ArrayList<>(List.of(debugger.screen(pixels[i], pixels[i + 1])));
                for (int next = 0; next < Math.min(spots.size(), MOST_SPOTS_FOR_A_PIXEL); next++) {
                    visit(debugger, spots.get(next), spots);
                }
            }
            tasks.sort(Comparator.comparingInt(Task::step));
            tasks.forEach(task -> task.work.run());
        }
    }

    private void visit(ShaderDebugger debugger, Spot spot, List<Spot> spots) {
        List<Write> showing =
                debugger.history(spot).stream().filter(Write::shows).toList();
        for (Write write : showing) {
            Fragment fragment = write.fragment();
            if (write.source() != null) {
                spots.add(write.source());
            } else if (fragment != null && seen.add(fragment)) {
                tasks.add(new Task(2 * write.step().index() + 1, () -> check(debugger, fragment)));
                Set<String> samplers = new HashSet<>();
                for (Value read : fragment.run().reads()) {
                    Spot origin = debugger.origin(fragment.draw(), read);
                    if (origin != null && samplers.add(read.read().sampler())) {
                        spots.add(origin);
                    }
                }
            }
        }
        if (showing.size() == 1 && showing.get(0).source() == null) {
            Write only = showing.get(0);
            tasks.add(new Task(2 * spot.before(), () -> checkStored(debugger, spot, only)));
        }
    }

    private void check(ShaderDebugger debugger, Fragment fragment) {
        Check check = debugger.check(fragment);
        String text = fragment.draw() + " at " + fragment.x() + "," + fragment.y() + ": " + check.text();
        switch (check.outcome()) {
            case MATCHES -> matches++;
            case SENSITIVE, UNDEFINED -> excused.add(text);
            default -> faults.add(text);
        }
    }

    /** Where one write is said to be all that shows, the real target must hold what it wrote. */
    private void checkStored(ShaderDebugger debugger, Spot spot, Write write) {
        Fragment fragment = write.fragment();
        Step step = write.step();
        ImageRef image = spot.image();
        Format format = image.storage().format();
        double[] said = new double[0];
        if (fragment == null) {
            float[] color = step.raster().clearColor;
            boolean plain = step.call().name().equals("clear") && !format.hasDepth();
            said = plain ? new double[] {color[0], color[1], color[2]} : said;
        } else if (format.hasDepth()) {
            said = step.target().samples() == 0 ? new double[] {fragment.depth()} : said;
        } else if (!step.raster().isOn(RasterState.BLEND | RasterState.SAMPLE_ALPHA_TO_COVERAGE)) {
            for (int point = 0; point < 4; point++) {
                said = image.isSameImage(step.target().drawnColor(point))
                        ? debugger.check(fragment).colors().get(point)
                        : said;
            }
        }
        List<Step> steps = debugger.recording().steps();
        double[] stored = spot.before() == steps.size()
                ? debugger.storedAtEnd(spot)
                : debugger.stored(image, spot.x(), spot.y(), steps.get(spot.before()), false);
        boolean clamps = !format.isFloat() && format.scalar() == Scalar.FLOAT;
        int channels =
                format.name().matches("R\\d+(F|U?I)?") ? 1 : format.name().matches("RG\\d.*") ? 2 : 3;
        for (int i = 0; i < Math.min(channels, said.length); i++) {
            double expected = clamps ? Math.max(0, Math.min(1, said[i])) : said[i];
            if (Math.abs(expected - stored[i]) > (format.hasDepth() ? 1e-3 : 0.005 + 0.02 * Math.abs(expected))) {
                faults.add("Step " + step.index() + " is said to leave " + Arrays.toString(said) + " at " + spot.x()
                        + "," + spot.y() + ", which holds " + Arrays.toString(stored));
                return;
            }
        }
    }
}
