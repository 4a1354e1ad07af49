package easel.bench.draws;

import easel.SceneRunner;
import easel.web.Browser;
import easel.web.BrowserProgram;
import easel.web.WebBackend;
import org.teavm.jso.browser.Performance;

/** Easel's side of {@link BrowserDraws}. Each run draws a batch of frames, and replies with their times. */
public final class CubesInBrowser implements BrowserProgram {
    @Override
    public void run(Browser browser) {
        CubeField field = new CubeField(Integer.parseInt(browser.arguments().get(0)));
        int frames = Integer.parseInt(browser.arguments().get(1));
        try (WebBackend backend = browser.newBackend(Cubes.SIZE, Cubes.SIZE);
                SceneRunner runner = new SceneRunner(backend, gpu -> new Cubes(gpu, field), Cubes.SIZE, Cubes.SIZE)) {
            StringBuilder times = new StringBuilder();
            for (int frame = 0; frame < frames; frame++) {
                double start = Performance.now();
                runner.frame(SceneRunner.STEP, Cubes.SIZE, Cubes.SIZE);
                times.append(Performance.now() - start).append(' ');
                // Reading waits for the GPU, so that the next frame's calls never do.
                runner.screenshot();
            }
            browser.reply("times", times.toString());
            browser.reply("pixels", runner.gpu().backbuffer().readBytes(0));
        }
    }
}
