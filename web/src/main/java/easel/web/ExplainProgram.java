package easel.web;

import easel.debug.explain.Explainer;
import easel.debug.story.StoryForm;
import java.util.List;

/**
 * Explains a scene's last frame. Its arguments are those of {@link ShotProgram}, and then whether to answer in
 * JSON, or for one pixel, its x and y and the parts of a {@link StoryForm}.
 */
public final class ExplainProgram implements BrowserProgram {
    /** The name of the reply, which is text. */
    public static final String ANSWER = "answer";

    @Override
    public void run(Browser browser) {
        List<String> arguments = browser.arguments();
        ShotProgram.runFrames(browser, Entry::newScene, (runner, frame) -> {
            String answer = arguments.size() == 4
                    ? Explainer.explain(runner, frame).text(Boolean.parseBoolean(arguments.get(3)))
                    : Explainer.explainPixel(
                            runner,
                            Integer.parseInt(arguments.get(3)),
                            Integer.parseInt(arguments.get(4)),
                            frame,
                            new StoryForm(Boolean.parseBoolean(arguments.get(5)), Integer.parseInt(arguments.get(6))));
            browser.reply(ANSWER, answer);
        });
    }
}
