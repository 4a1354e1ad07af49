package easel.bench.samples;

import easel.bench.measure.Benchmark;
import easel.bench.measure.Result;
import easel.build.BuiltScene;
import easel.build.script.Flavor;
import easel.build.script.ScriptCache;
import easel.build.script.ScriptRecipe;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The gzipped size of hello-triangle's published script, and of the largest sample's. */
public final class ScriptSizes implements Benchmark {
    @Override
    public List<Result> run(String name) throws IOException {
        ScriptCache scripts = new ScriptCache();
        Map<String, Double> kilobytes = new LinkedHashMap<>();
        for (BuiltScene sample : Course.all()) {
            long bytes =
                    scripts.get(ScriptRecipe.page(sample, Flavor.PUBLISHED)).gzippedSize();
            kilobytes.put(sample.name(), bytes / 1000.0);
        }
        return List.of(
                Result.of(name + "-hello-triangle", kilobytes.getOrDefault("hello-triangle", Double.NaN), "kB")
                        .atMost(60),
                Result.largest(name + "-largest", kilobytes, "kB").atMost(140));
    }
}
