package easel.bench.samples;

import easel.bench.browser.BrowserRace;
import easel.bench.measure.Result;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.browser.HeadlessBrowser;
import easel.build.browser.ProgramPage;
import easel.build.script.Flavor;
import easel.build.script.Script;
import easel.build.script.ScriptCache;
import easel.build.script.ScriptRecipe;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The {@link Soak} in Chromium, as a published script. */
public final class BrowserSoak extends Soak {
    /** Keeps the set of objects that are open. */
    private static final String WATCH = """
            window.glObjects = new Set();
            const calls = WebGL2RenderingContext.prototype;
            for (const name of Object.keys(calls)) {
              const call = Object.getOwnPropertyDescriptor(calls, name).value;
              if (name.startsWith("create")) {
                calls[name] = function (kind) { const made = call.call(this, kind); glObjects.add(made); return made; };
              } else if (name.startsWith("delete")) {
                calls[name] = function (object) { glObjects.delete(object); call.call(this, object); };
              }
            }""";

    private final HeadlessBrowser chromium;

    private BrowserSoak(HeadlessBrowser chromium) {
        this.chromium = chromium;
    }

    /** The benchmark. */
    public static List<Result> run(String name) throws IOException {
        BuiltScene sample = Course.sample(SAMPLE);
        Script script = new ScriptCache()
                .get(new ScriptRecipe(
                        SceneOnDemand.class.getName(),
                        sample,
                        List.of(sample.classes(), Checkout.codeOf(SceneOnDemand.class)),
                        Flavor.PUBLISHED));
        try (HeadlessBrowser chromium = HeadlessBrowser.start(BrowserRace.NO_DRAWING);
                ProgramPage page = ProgramPage.open(chromium, script, sample.manifest())) {
            chromium.send("Page.enable", Map.of());
            chromium.send("Page.addScriptToEvaluateOnNewDocument", Map.of("source", WATCH));
            page.run();
            return new BrowserSoak(chromium).measure(name, 50_000);
        }
    }

    @Override
    void draw(int frames, int width, int height) {
        chromium.evaluate("drawFrames(...arguments)", frames, width, height);
    }

    @Override
    long heapBytes() {
        chromium.send("HeapProfiler.collectGarbage", Map.of());
        return whole(chromium.send("Runtime.getHeapUsage", Map.of()).get("usedSize"));
    }

    @Override
    long glObjects() {
        return whole(chromium.evaluate("return glObjects.size"));
    }

    private static long whole(@Nullable Object number) {
        return ((Number) Objects.requireNonNull(number)).longValue();
    }
}
