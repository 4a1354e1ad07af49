package easel.bench;

import easel.bench.browser.BrowserRace;
import easel.bench.commands.FirstFrame;
import easel.bench.commands.UnchangedPage;
import easel.bench.desktop.DesktopRace;
import easel.bench.desktop.FrameAllocation;
import easel.bench.desktop.WindowRace;
import easel.bench.measure.Benchmark;
import easel.bench.measure.Result;
import easel.bench.reload.EditTime;
import easel.bench.reload.ReloadTime;
import easel.bench.samples.BrowserSoak;
import easel.bench.samples.DesktopSoak;
import easel.bench.samples.ScriptSizes;
import easel.bench.scenes.Work;
import easel.bench.waits.Waits;
import easel.desktop.GlContext;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;

/** What {@code easel bench} starts: every benchmark with its goal, in the order that they run. */
public final class Benchmarks {
    private static final int DRAWS = 5_000;

    private final Map<String, Benchmark> byName = new LinkedHashMap<>();

    private Benchmarks() {
        race("draws", Work.CUBES, DRAWS, row -> row.atMost(1.2), row -> row.atMost(1.3));
        race("shuffled", Work.SHUFFLED, DRAWS, Result::levelWithPeers, Result::levelWithPeers);
        race("instances", Work.INSTANCES, 100_000, row -> row.atMost(1.1), row -> row.atMost(1.1));
        race("blocks", Work.BLOCKS, DRAWS, row -> row.atMost(1.1), row -> row.atMost(1.1));
        race("streaming", Work.STREAMING, 2048, row -> row.atMost(1.1), row -> row.atMost(1.1));
        race("passes", Work.PASSES, 30, Result::levelWithPeers, Result::levelWithPeers);
        byName.put("window-draws", new WindowRace(Work.CUBES, DRAWS, row -> row.atMost(1.2)));
        byName.put("allocation", new FrameAllocation());
        byName.put("first-frame", new FirstFrame());
        byName.put("script", new ScriptSizes());
        byName.put("web", new UnchangedPage());
        byName.put("reload", new ReloadTime(0));
        byName.put("reload-50", new ReloadTime(50));
        byName.put("reload-500", new ReloadTime(500));
        byName.put("edit", new EditTime());
        byName.put("shaders", new ShaderValidation());
        byName.put("assets", new AssetLoading());
        byName.put("console", new ConsoleAnswers());
        byName.put("desktop-soak", DesktopSoak::run);
        byName.put("browser-soak", BrowserSoak::run);
        byName.put("wait-save", ReloadTime::besideRelease);
        for (Waits.Kind kind : Waits.Kind.values()) {
            byName.put("wait-" + kind.name().toLowerCase(Locale.ROOT), new Waits(kind));
        }
    }

    private void race(
            String name, Work work, int count, UnaryOperator<Result> desktopGoal, UnaryOperator<Result> browserGoal) {
        byName.put("desktop-" + name, new DesktopRace(work, count, desktopGoal));
        byName.put("browser-" + name, new BrowserRace(work, count, browserGoal));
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
