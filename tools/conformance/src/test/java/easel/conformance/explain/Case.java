package easel.conformance.explain;

import easel.Backend;
import easel.SceneRunner;
import easel.debug.Finding;
import easel.debug.Reason;
import easel.debug.explain.BlankWatch;
import easel.debug.explain.Explainer;
import easel.debug.explain.Explanation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * A scene, and what should be said of it.
 *
 * @param causes the faults that must be found, in order, and no others
 * @param mentions what the text must hold, with {@code |} between the parts
 * @param draw what it does in each frame
 */
record Case(String title, List<Reason> causes, String mentions, Consumer<Props> draw) {
    static final int WIDTH = 64;
    static final int HEIGHT = 48;

    static List<Case> all() {
        List<Case> all = new ArrayList<>(BlankScenes.all());
        all.addAll(VisibleScenes.spoiled());
        all.addAll(VisibleScenes.healthy());
        return all;
    }

    /**
     * Runs it on either backend, and gives the outcome by name. The task is "explain", "watch", "nothing" or a pixel's
     * "x y". The picture is that of the frame after, which must not depend on the task.
     */
    Map<String, String> run(Backend backend, String task, Runnable endFrame) {
        Map<String, String> outcome = new TreeMap<>();
        try (SceneRunner runner = new SceneRunner(
                backend,
                gpu -> {
                    Props props = new Props(gpu);
                    return frame -> {
                        props.frame = frame;
                        draw.accept(props);
                    };
                },
                WIDTH,
                HEIGHT)) {
            Runnable frame = () -> runner.frame(SceneRunner.STEP, WIDTH, HEIGHT);
            frame.run();
            endFrame.run();
            if (task.equals("explain")) {
                describe(Explainer.explain(runner, frame), outcome);
            } else if (task.equals("watch")) {
                BlankWatch watch = new BlankWatch(runner);
                for (int i = 0; i < 30; i++) {
                    watch.frame(SceneRunner.STEP, WIDTH, HEIGHT);
                }
            } else if (task.equals("nothing")) {
                frame.run();
            } else {
                int space = task.indexOf(' ');
                int x = Integer.parseInt(task.substring(0, space));
                outcome.put(
                        "text", Explainer.explainPixel(runner, x, Integer.parseInt(task.substring(space + 1)), frame));
            }
            endFrame.run();
            frame.run();
            outcome.put(
                    "picture",
                    Integer.toString(Arrays.hashCode(runner.screenshot().rgba())));
            endFrame.run();
        }
        return outcome;
    }

    private static void describe(Explanation explanation, Map<String, String> outcome) {
        List<Reason> faults = new ArrayList<>();
        for (Finding finding : explanation.findings()) {
            if (finding.needsFixing()) {
                faults.add(finding.cause());
            }
        }
        outcome.put("causes", faults.toString());
        outcome.put("blank", Boolean.toString(explanation.blank()));
        outcome.put("text", explanation.report());
    }

    @Override
    public String toString() {
        return title;
    }
}
