package easel.conformance.features;

import easel.Gpu;
import easel.Scene;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** The suite's checks as plain scenes. Between them, their first frames make every kind of call. */
public final class FeatureScenes {
    public static final int SIZE = Probe.SIZE;

    private FeatureScenes() {}

    public static Map<String, Function<Gpu, Scene>> all() {
        Map<String, Function<Gpu, Scene>> scenes = new LinkedHashMap<>();
        Features.all().forEach((name, check) -> scenes.put(name, gpu -> new Probe(gpu, check)));
        return scenes;
    }
}
