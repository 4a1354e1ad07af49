package easel.bench;

import easel.bench.browser.BrowserRace;
import easel.bench.commands.CommandTimes;
import easel.bench.commands.FirstFrame;
import easel.bench.desktop.DesktopRace;
import easel.bench.desktop.FrameAllocation;
import easel.bench.desktop.WindowRace;
import easel.bench.reload.ReloadTime;
import easel.bench.samples.BrowserSoak;
import easel.bench.samples.DesktopSoak;
import easel.bench.samples.SampleFrames;
import easel.bench.samples.ScriptSizes;
import easel.bench.scenes.Work;
import easel.desktop.GlContext;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What {@code easel bench} starts: every benchmark with its goal, in the order that they run. */
public final class Benchmarks {
    private static final int DRAWS = 5_000;

    private final Map<String, Benchmark> byName = new LinkedHashMap<>();

    private Benchmarks() {
        raceAlsoInWindow("draws", Work.CUBES, DRAWS, 1.2, 1.3);
        race("draws-50", Work.CUBES, 50, 1.2, 1.3);
        race("draws-50000", Work.CUBES, 50_000, 1.2, 1.3);
        raceAlsoInWindow("typed", Work.TYPED, DRAWS, 1.1, 1.3);
        raceAlsoInWindow("shuffled", Work.SHUFFLED, DRAWS, 1.3, 1.3);
        race("shuffled-50", Work.SHUFFLED, 50, 1.3, 1.3);
        race("shuffled-50000", Work.SHUFFLED, 50_000, 1.3, 1.3);
        raceAlsoInWindow("instances", Work.INSTANCES, 100_000, 1.1, 1.1);
        raceAlsoInWindow("blocks", Work.BLOCKS, DRAWS, 1.1, 1.1);
        raceAlsoInWindow("streaming", Work.STREAMING, 2048, 1.1, 1.1);
        raceAlsoInWindow("passes", Work.PASSES, 30, 1.1, 1.1);
        byName.put("allocation", new FrameAllocation());
        byName.put("first-frame", new FirstFrame());
        byName.put("script", new ScriptSizes());
        byName.put("web", CommandTimes.WEB);
        byName.put("reload", new ReloadTime());
        byName.put("shaders", new ShaderValidation());
        byName.put("assets", new AssetLoading());
        byName.put("console", new ConsoleAnswers());
        byName.put("one", CommandTimes.ONE);
        byName.put("all", CommandTimes.ALL);
        byName.put("heaviest-frame", new SampleFrames());
        byName.put("desktop-soak", DesktopSoak::run);
        byName.put("browser-soak", BrowserSoak::run);
    }

    private void race(String name, Work work, int count, double desktopGoal, double browserGoal) {
        byName.put("desktop-" + name, new DesktopRace(work, count, desktopGoal));
        byName.put("browser-" + name, new BrowserRace(work, count, browserGoal));
    }

    private void raceAlsoInWindow(String name, Work work, int count, double desktopGoal, double browserGoal) {
        race(name, work, count, desktopGoal, browserGoal);
        byName.put("window-" + name, new WindowRace(work, count, desktopGoal));
    }

    /** Takes names, or none for all, and perhaps {@code --json}. Prints each row as soon as it is measured. */
    public static void main(String[] arguments) throws InterruptedException {
        Map<String, Benchmark> all = new Benchmarks().byName;
        List<String> names = new ArrayList<>(List.of(arguments));
        boolean json = names.remove("--json");
        for (String name : names) {
            if (!all.containsKey(name)) {
                System.err.println(
                        "There is no benchmark \"" + name + "\". There are: " + String.join(" ", all.keySet()));
                System.exit(2);
            }
        }
        int status = 0;
        for (Map.Entry<String, Benchmark> benchmark : all.entrySet()) {
            if (names.isEmpty() || names.contains(benchmark.getKey())) {
                try {
                    for (Result result : benchmark.getValue().run(benchmark.getKey())) {
                        System.out.println(json ? result.toJson() : result);
                    }
                } catch (IOException | RuntimeException e) {
                    System.err.println(benchmark.getKey() + " could not be measured: " + e);
                    status = 1;
                }
            }
        }
        GlContext.beforeExit();
        System.exit(status);
    }
}
