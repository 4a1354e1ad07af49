package easel.bench;

import easel.bench.draws.BrowserDraws;
import easel.bench.draws.DesktopDraws;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Runs the benchmarks that are named, or all of them. */
public final class Benchmarks {
    private static final Map<String, Benchmark> BY_NAME = new TreeMap<>(Map.of(
            "desktop-draws",
            new DesktopDraws(),
            "browser-draws",
            new BrowserDraws(),
            "assets",
            new AssetLoading(),
            "shaders",
            new ShaderValidation()));

    private Benchmarks() {}

    /** Prints one line for each comparison. */
    public static void main(String[] names) throws IOException, InterruptedException {
        for (String name : names.length == 0 ? BY_NAME.keySet() : List.of(names)) {
            Benchmark benchmark = BY_NAME.get(name);
            if (benchmark == null) {
                System.err.println("There is no benchmark \"" + name + "\", only " + BY_NAME.keySet());
                System.exit(2);
            } else {
                benchmark.run().forEach(System.out::println);
            }
        }
    }
}
