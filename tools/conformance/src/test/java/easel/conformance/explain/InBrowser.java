package easel.conformance.explain;

import easel.web.Browser;
import easel.web.BrowserProgram;
import easel.web.WebBackend;

/** Runs a {@link Case}. Its arguments are the case's title and the task. */
public final class InBrowser implements BrowserProgram {
    @Override
    public void run(Browser browser) {
        for (Case each : Case.all()) {
            if (each.title().equals(browser.arguments().get(0))) {
                try (WebBackend backend = browser.newBackend(Case.WIDTH, Case.HEIGHT)) {
                    each.run(backend, browser.arguments().get(1), backend::checkDriver)
                            .forEach(browser::reply);
                }
            }
        }
    }
}
