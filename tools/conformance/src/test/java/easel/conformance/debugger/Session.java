package easel.conformance.debugger;

import easel.Backend;
import easel.SceneRunner;
import easel.debug.explain.Explainer;
import easel.debug.story.StoryForm;
import easel.web.Browser;
import easel.web.BrowserProgram;
import easel.web.WebBackend;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Debugs a scene on either backend. The arguments are the name of one of the {@link PipelineScenes}, or else a fragment
 * shader, and then the task: "agree" and a stride among the pixels, or "text" or "json" and a pixel.
 */
public final class Session implements BrowserProgram {
    /** Scenes take turns on one context, since a new one is slow to make. */
    private static WebBackend page;

    @Override
    public void run(Browser browser) {
        if (page == null) {
            page = browser.newBackend(Studio.WIDTH, Studio.HEIGHT);
        }
        run(page, page::checkDriver, browser.arguments()).forEach(browser::reply);
    }

    static Map<String, String> run(Backend backend, Runnable endFrame, List<String> arguments) {
        Consumer<Studio> scene = PipelineScenes.all().getOrDefault(arguments.get(0), studio -> {
            studio.begin(0);
            studio.sheet(arguments.get(0), () -> {});
        });
        Map<String, String> outcome = new TreeMap<>();
        try (SceneRunner runner = new SceneRunner(
                backend,
                gpu -> {
                    Studio studio = new Studio(gpu.gl());
                    return frame -> scene.accept(studio);
                },
                Studio.WIDTH,
                Studio.HEIGHT)) {
            Runnable frame = () -> runner.frame(SceneRunner.STEP, Studio.WIDTH, Studio.HEIGHT);
            frame.run();
            byte[] before = runner.screenshot().rgba().clone();
            endFrame.run();
            int number = Integer.parseInt(arguments.get(2));
            if (arguments.get(1).equals("agree")) {
                int[] pixels = new int[2 * (Studio.WIDTH * Studio.HEIGHT / number)];
                Arrays.setAll(pixels, i -> i % 2 == 0 ? i / 2 * number % Studio.WIDTH : i / 2 * number / Studio.WIDTH);
                Agreement agreement = new Agreement(runner, frame, pixels);
                outcome.put("matches", Integer.toString(agreement.matches));
                outcome.put("excused", String.join("\n", agreement.excused));
                outcome.put("faults", String.join("\n", agreement.faults));
            } else {
                StoryForm form = new StoryForm(arguments.get(1).equals("json"), 0);
                outcome.put(
                        "text",
                        Explainer.explainPixel(runner, number, Integer.parseInt(arguments.get(3)), frame, form));
            }
            endFrame.run();
            frame.run();
            outcome.put(
                    "undisturbed",
                    Boolean.toString(Arrays.equals(before, runner.screenshot().rgba())));
            endFrame.run();
        }
        return outcome;
    }
}
