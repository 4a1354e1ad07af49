package easel.conformance.debug;

import easel.web.Browser;
import easel.web.BrowserProgram;
import easel.web.WebBackend;

/** Runs one of the {@link DebugChecks} in a browser. */
public final class DebugProgram implements BrowserProgram {
    @Override
    public void run(Browser browser) {
        DebugChecks.Check check = DebugChecks.all().get(browser.arguments().get(0));
        try (WebBackend backend = browser.newBackend(DebugChecks.WIDTH, DebugChecks.HEIGHT)) {
            for (int stage = 0; check.stage(stage, backend); stage++) {
                browser.nextFrame();
            }
            backend.checkDriver();
        }
    }
}
