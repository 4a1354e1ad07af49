package easel.bench.reload;

import easel.bench.measure.Benchmark;
import easel.bench.measure.Programs;
import easel.bench.measure.Race;
import easel.bench.measure.Result;
import easel.build.Checkout;
import easel.build.browser.HeadlessBrowser;
import easel.build.serve.FolderServer;
import easel.common.TemporaryFolder;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** From a change in the site's editor until the GPU has drawn it, for a sample's own shader and for an include of several. */
public final class EditTime implements Benchmark {
    private static final int EDITS = 11;
    private static final double GOAL_MILLISECONDS = 200;

    /** The sample, its file, and a piece of that file after which a digit can be typed. */
    private static final List<List<String>> CASES = List.of(
            List.of("hello-triangle", "triangle.frag", "blendedColor, 1.0"),
            List.of("blinn-phong", "shade.glsl", "highlight * 0.7"));

    private static final String EDIT = """
            const [file, piece, digits] = arguments;
            const until = async condition => { while (!condition()) await new Promise(done => setTimeout(done, 1)); };
            await until(() => document.body.dataset.drawn);
            const drawn = document.body.dataset.drawn;
            const text = sheets.get(file).session.doc;
            const gl = document.querySelector('#demo').contentDocument.querySelector('canvas').getContext('webgl2');
            const place = text.indexToPosition(text.getValue().indexOf(piece) + piece.length);
            const start = performance.now();
            text.insert(place, digits);
            await until(() => document.body.dataset.drawn != drawn);
            const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
            gl.flush();
            await until(() => gl.getSyncParameter(fence, gl.SYNC_STATUS) == gl.SIGNALED);
            return performance.now() - start;""";

    @Override
    public List<Result> run(String name) throws IOException, InterruptedException {
        List<Result> results = new ArrayList<>();
        try (TemporaryFolder site = TemporaryFolder.in(Checkout.locate().cache())) {
            Programs.seconds(Programs.easel(
                    "web",
                    CASES.get(0).get(0),
                    CASES.get(1).get(0),
                    "-o",
                    site.path().toString()));
            try (FolderServer server = FolderServer.start(site.path());
                    HeadlessBrowser chromium = HeadlessBrowser.start()) {
                chromium.send(
                        "Emulation.setDeviceMetricsOverride",
                        Map.of("width", 390, "height", 700, "deviceScaleFactor", 1, "mobile", false));
                for (List<String> each : CASES) {
                    chromium.open(server.address().resolve("samples/" + each.get(0) + "/edit.html"));
                    List<Double> times = new ArrayList<>();
                    List<Double> work = new ArrayList<>();
                    for (int i = 0; i < EDITS; i++) {
                        double before = browserSeconds();
                        Object time = chromium.evaluate(EDIT, each.get(1), each.get(2), Integer.toString(1 + i % 9));
                        times.add(((Number) Objects.requireNonNull(time)).doubleValue());
                        work.add(browserSeconds() - before);
                    }
                    String first = "the first " + Result.milliseconds(times.get(0) / 1000);
                    results.add(Result.of(name + "-" + each.get(0), Race.median(times), "ms")
                            .atMost(GOAL_MILLISECONDS)
                            .detailed(first + "; CPU of the whole browser for each "
                                    + Result.milliseconds(Race.median(work))));
                }
            }
        }
        return results;
    }

    /** Other programs do not lengthen this. With no GPU, it includes the drawing. */
    private static double browserSeconds() {
        return ProcessHandle.current()
                .descendants()
                .mapToDouble(process ->
                        process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis() / 1000.0)
                .sum();
    }
}
