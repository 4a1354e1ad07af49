package easel.bench.reload;

import easel.bench.measure.Benchmark;
import easel.bench.measure.Programs;
import easel.bench.measure.Race;
import easel.bench.measure.Release;
import easel.bench.measure.Result;
import easel.bench.measure.VirtualScreen;
import easel.build.Checkout;
import easel.build.browser.BrowserException;
import easel.build.browser.HeadlessBrowser;
import easel.desktop.Images;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** Saves files under the real commands, and waits for the pixel to change: on an X server's screen, and in Chromium. */
public final class ReloadTime implements Benchmark {
    private static final int WIDTH = 320;
    private static final int HEIGHT = 180;
    private static final int SAVES = 7;
    /** The targets hold up to an engine of this many files. */
    private static final int USUAL_ENGINE = 50;
    /** As long as the quickest of people take to make their first edit, and each one after it. */
    private static final long FIRST_EDIT_MILLISECONDS = 8000;

    private static final long EDIT_MILLISECONDS = 300;
    private static final long PATIENCE_NANOSECONDS = 180_000_000_000L;

    private interface Step {
        void run() throws IOException, InterruptedException;
    }

    private interface Condition {
        boolean holds() throws IOException;
    }

    private final int engineFiles;

    /** For a scene that uses an engine of so many Java files, which may be 0. */
    public ReloadTime(int engineFiles) {
        this.engineFiles = engineFiles;
    }

    @Override
    public List<Result> run(String name) throws IOException, InterruptedException {
        MarkedScene scene = new MarkedScene(Checkout.locate(), engineFiles);
        List<Result> rows = new ArrayList<>();
        try (VirtualScreen screen = new VirtualScreen()) {
            ProcessBuilder run =
                    screen.show(Programs.easel("run", scene.file().toString(), "--size", WIDTH + "x" + HEIGHT));
            Process window = run.redirectError(ProcessBuilder.Redirect.INHERIT).start();
            try {
                Step shown = () -> await(() -> screen.color(MarkedScene.PLACE, MarkedScene.PLACE) == scene.color(), 1);
                shown.run();
                Thread.sleep(FIRST_EDIT_MILLISECONDS);
                rows.add(row(name + "-shader", time(scene::saveShader, shown), 100));
                rows.add(row(name + "-java", time(scene::saveJava, shown), 400));
                if (engineFiles > 0) {
                    rows.add(row(name + "-engine", time(() -> scene.saveEngine(false), shown), 400));
                    rows.add(row(name + "-engine-new-method", time(() -> scene.saveEngine(true), shown), 400));
                }
            } finally {
                Programs.stop(window);
            }
        }
        rows.add(row(name + "-browser", inBrowser(Checkout.locate(), scene), 3000));
        return rows;
    }

    /** A Java save in a browser, and the first of them, as fractions of the release's times. */
    public static List<Result> besideRelease(String name) throws IOException, InterruptedException {
        Checkout release = Release.built();
        List<Double> before = inBrowser(release, new MarkedScene(release, 0));
        List<Double> now = inBrowser(Checkout.locate(), new MarkedScene(release, 0));
        return List.of(
                Release.ratio(name, Race.median(now), Race.median(before)).atMost(0.5),
                Release.ratio(name + "-first", now.get(0), before.get(0)).atMost(0.5));
    }

    private static List<Double> inBrowser(Checkout checkout, MarkedScene scene)
            throws IOException, InterruptedException {
        String site = scene.project.resolve("site").toString();
        Process server = Programs.easel(checkout, "web", scene.file().toString(), "-o", site, "--serve", "--port", "0")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (HeadlessBrowser chromium = HeadlessBrowser.start()) {
            String address = server.inputReader()
                    .lines()
                    .filter(line -> line.startsWith("http://"))
                    .findFirst()
                    .orElseThrow(() -> new IOException("easel web --serve gave no address"));
            chromium.send(
                    "Emulation.setDeviceMetricsOverride",
                    Map.of("width", WIDTH, "height", HEIGHT, "deviceScaleFactor", 1, "mobile", false));
            chromium.open(URI.create(address));
            Step shown = () -> {
                await(() -> isNewPageRunning(chromium), 50);
                await(() -> colorIn(chromium) == scene.color(), 1);
            };
            shown.run();
            Thread.sleep(2 * FIRST_EDIT_MILLISECONDS);
            return time(scene::saveJava, shown);
        } finally {
            Programs.stop(server);
        }
    }

    /** A screenshot takes enough of the machine to slow the build, so none is taken of the old page. */
    private static boolean isNewPageRunning(HeadlessBrowser chromium) {
        try {
            return Boolean.TRUE.equals(chromium.evaluate(
                    "return document.body.dataset.state == 'running' && !window.seen && (seen = true)"));
        } catch (BrowserException reloading) {
            return false;
        }
    }

    private static int colorIn(HeadlessBrowser chromium) {
        Object png = chromium.send("Page.captureScreenshot", Map.of()).get("data");
        var picture = Images.decode("the page", Base64.getDecoder().decode(String.valueOf(png)));
        int at = MarkedScene.PLACE;
        return picture.channel(at, at, 0) << 16 | picture.channel(at, at, 1) << 8 | picture.channel(at, at, 2);
    }

    private static List<Double> time(Step save, Step outcome) throws IOException, InterruptedException {
        List<Double> seconds = new ArrayList<>();
        for (int i = 0; i < SAVES; i++) {
            Thread.sleep(EDIT_MILLISECONDS);
            long start = System.nanoTime();
            save.run();
            outcome.run();
            seconds.add((System.nanoTime() - start) / 1e9);
        }
        return seconds;
    }

    private static void await(Condition condition, long everyMilliseconds) throws IOException, InterruptedException {
        long start = System.nanoTime();
        while (!condition.holds()) {
            if (System.nanoTime() - start > PATIENCE_NANOSECONDS) {
                throw new IOException("The saved change never appeared");
            }
            Thread.sleep(everyMilliseconds);
        }
    }

    private Result row(String name, List<Double> seconds, int mostMilliseconds) {
        Result row = Result.of(name, 1000 * Race.median(seconds), "ms")
                .detailed("the first save took " + Result.milliseconds(seconds.get(0)));
        return engineFiles <= USUAL_ENGINE ? row.atMost(mostMilliseconds) : row;
    }
}
