package easel.conformance.explain;

import easel.web.Browser;
import easel.web.BrowserProgram;
import easel.web.WebBackend;

/** Runs a {@link Case}. Its arguments are the case's title and the task. */
public final class InBrowser implements BrowserProgram {
    /** Scenes take turns on one context, since a new one is slow to make. */
    private static WebBackend backend;

    @Override
    public void run(Browser browser) {
        if (backend == null) {
            backend = browser.newBackend(Case.WIDTH, Case.HEIGHT);
        }
        for (Case each : Case.all()) {
            if (each.title().equals(browser.arguments().get(0))) {
                each.run(backend, browser.arguments().get(1), backend::checkDriver)
                        .forEach(browser::reply);
            }
        }
    }
}
