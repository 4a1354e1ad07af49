package easel.bench.browser;

import com.google.common.io.Resources;
import com.google.gson.Gson;
import easel.bench.measure.Benchmark;
import easel.bench.measure.Race;
import easel.bench.measure.Result;
import easel.bench.measure.SceneFiles;
import easel.bench.scenes.Field;
import easel.bench.scenes.Work;
import easel.build.Checkout;
import easel.build.browser.HeadlessBrowser;
import easel.build.browser.ProgramPage;
import easel.build.script.Flavor;
import easel.build.script.Script;
import easel.build.script.ScriptCache;
import easel.build.script.ScriptRecipe;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One piece of work in Chromium. Easel's side is a published script, and each contender has a canvas of its own. */
public record BrowserRace(Work work, int count, UnaryOperator<Result> goal) implements Benchmark {
    /** Chromium's do-nothing driver: every call is made and validated, and the GPU's process then skips the draws. */
    public static final String NO_DRAWING = "--disable-gl-drawing-for-tests";

    @Override
    public List<Result> run(String name) throws IOException, InterruptedException {
        Script script = new ScriptCache()
                .get(ScriptRecipe.program(
                        EaselInBrowser.class.getName(), List.of(Checkout.codeOf(Field.class)), Flavor.PUBLISHED));
        try (HeadlessBrowser chromium = HeadlessBrowser.start();
                ProgramPage page = ProgramPage.open(chromium, script, SceneFiles.manifest())) {
            Race.requireSamePictures(enter(chromium, page));
        }
        try (HeadlessBrowser chromium = HeadlessBrowser.start(NO_DRAWING);
                ProgramPage page = ProgramPage.open(chromium, script, SceneFiles.manifest())) {
            return List.of(goal.apply(Race.run(name, enter(chromium, page))));
        }
    }

    Race.Contenders enter(HeadlessBrowser chromium, ProgramPage page) throws IOException, InterruptedException {
        chromium.send("Page.enable", Map.of());
        chromium.send("Page.addScriptToEvaluateOnNewDocument", Map.of("source", text("race.js")));
        chromium.send("Performance.enable", Map.of());
        page.run(work.name(), Integer.toString(count));
        chromium.evaluate("race.begin(JSON.parse(arguments[0]), arguments[1])", describe(), shaders());
        chromium.evaluate(text("by-hand.js"));
        String picoGl = PicoGl.fetch();
        if (picoGl != null) {
            chromium.evaluate(text("picogl.js"), picoGl);
        }
        return new Canvases(chromium);
    }

    private String describe() {
        return new Gson().toJson(new Field(work, count));
    }

    private static Map<String, String> shaders() {
        return Stream.of(
                        "cube.vert", "cube.frag", "block.vert", "instance.vert", "shade.frag", "copy.vert", "copy.frag")
                .collect(Collectors.toMap(name -> name, SceneFiles::shader));
    }

    private static String text(String file) throws IOException {
        return Resources.toString(Resources.getResource(BrowserRace.class, file), StandardCharsets.UTF_8);
    }

    /** The contenders that have entered {@code race.js}. */
    private record Canvases(HeadlessBrowser chromium) implements Race.Contenders {
        @Override
        public List<String> names() {
            return ((List<?>) ask("return race.names()"))
                    .stream().map(String::valueOf).toList();
        }

        /** Asking takes the page's thread some time too, so that of a turn of no frames is taken off. */
        @Override
        public double seconds(String name, int frames) {
            double start = threadSeconds();
            ask("return race.draw(...arguments)", name, 0);
            double middle = threadSeconds();
            ask("return race.draw(...arguments)", name, frames);
            return Math.max(1e-6, (threadSeconds() - middle) - (middle - start));
        }

        @Override
        public byte[] picture(String name) {
            return Base64.getDecoder().decode((String) ask("return race.picture(arguments[0])", name));
        }

        private double threadSeconds() {
            Object metrics = chromium.send("Performance.getMetrics", Map.of()).get("metrics");
            for (Object entry : (List<?>) Objects.requireNonNull(metrics)) {
                if (entry instanceof Map<?, ?> metric
                        && "ThreadTime".equals(metric.get("name"))
                        && metric.get("value") instanceof Number seconds) {
                    return seconds.doubleValue();
                }
            }
            throw new IllegalStateException("This browser does not report its thread's CPU time");
        }

        private Object ask(String code, Object... arguments) {
            return Objects.requireNonNull(chromium.evaluate(code, arguments));
        }
    }
}
