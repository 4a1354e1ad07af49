package easel.conformance.rules;

import easel.gl.EaselException;
import easel.rules.CorrectScene;
import easel.rules.Gallery;
import easel.rules.Kit;
import easel.web.Browser;
import easel.web.BrowserProgram;
import easel.web.WebBackend;
import java.util.List;

/** The browser's half of this package's tests. Scenes take turns on one context, as they do when a page reloads one. */
public final class InBrowser implements BrowserProgram {
    private static WebBackend backend;

    @Override
    public void run(Browser browser) {
        if (backend == null) {
            backend = browser.newBackend(Kit.SIZE, Kit.SIZE);
        }
        List<String> arguments = browser.arguments();
        int number = Integer.parseInt(arguments.get(1));
        Watched frames = new Watched(backend::checkDriver);
        try {
            switch (arguments.get(0)) {
                case "mistake" -> Gallery.all().get(number).run(backend, false, frames);
                case "silenced" -> Gallery.all().get(number).run(backend, true, frames);
                case "correct" ->
                    browser.reply("answer", CorrectScene.all().get(number).run(backend, frames));
                case "sequences" -> browser.reply("log", sequences(browser, number, true));
                case "sequences without dropping" -> browser.reply("log", sequences(browser, number, false));
                default -> throw new IllegalArgumentException(arguments.get(0));
            }
        } catch (EaselException mistake) {
            browser.reply("error", browser.report(mistake));
        }
        backend.checkDriver();
    }

    /** After a failure it runs again more slowly, to find the step. */
    private static String sequences(Browser browser, int seed, boolean drops) {
        // A context reports only its first few errors.
        backend.close();
        backend = browser.newBackend(Kit.SIZE, Kit.SIZE);
        String log = Sequences.run(backend, seed, drops, backend::checkDriver, false);
        return log.contains("failure: ") ? Sequences.run(backend, seed, drops, backend::checkDriver, true) : log;
    }
}
