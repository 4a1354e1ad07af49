package easel.conformance.features;

import easel.SceneRunner;
import easel.web.Browser;
import easel.web.BrowserProgram;
import easel.web.WebBackend;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** The conformance suite: every feature of the classes, written once for all backends. */
public final class Features implements BrowserProgram {
    /** Every check by name. */
    static Map<String, Consumer<Probe>> all() {
        Map<String, Consumer<Probe>> checks = new LinkedHashMap<>();
        UniformFeatures.addTo(checks);
        ShaderFeatures.addTo(checks);
        RepeatFeatures.addTo(checks);
        StateFeatures.addTo(checks);
        VertexFeatures.addTo(checks);
        TextureFeatures.addTo(checks);
        FormatFeatures.addTo(checks);
        FramebufferFeatures.addTo(checks);
        TextFeatures.addTo(checks);
        LineFeatures.addTo(checks);
        ScriptFeatures.addTo(checks);
        return checks;
    }

    @Override
    public void run(Browser browser) {
        Probe[] probe = new Probe[1];
        Consumer<Probe> check = all().get(browser.arguments().get(0));
        try (WebBackend backend = browser.newBackend(Probe.SIZE, Probe.SIZE);
                SceneRunner runner =
                        new SceneRunner(backend, gpu -> probe[0] = new Probe(gpu, check), Probe.SIZE, Probe.SIZE)) {
            while (!probe[0].isDone()) {
                runner.frame(SceneRunner.STEP, probe[0].width, Probe.SIZE);
                runner.present();
                backend.checkDriver();
                browser.nextFrame();
            }
        }
    }
}
