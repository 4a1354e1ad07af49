package easel.build.exercise;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Maps;
import com.google.gson.Gson;
import easel.SceneRunner;
import easel.assets.Image;
import easel.assets.compiler.AssetCompiler;
import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.SceneBuilder;
import easel.build.SceneSource;
import easel.common.CacheFolder;
import easel.common.Fingerprint;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.desktop.Images;
import easel.desktop.SceneLoader;
import easel.desktop.SceneTraces;
import easel.gl.Gl;
import easel.shaders.SceneShaders;
import easel.tour.Sight;
import easel.tour.Targets;
import easel.tour.View;
import easel.tweak.Inspector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Matrix4f;

/** Draws an exercise's targets, which it keeps in the cache, and answers to it. Scenes run in this process. */
final class Studio {
    private static final int POSTER_WIDTH = 960;
    private static final int POSTER_HEIGHT = 540;
    private static final String LIST = "sights.json";
    private static final String ADVICE = "advice.txt";

    private final Exercise exercise;
    private final SceneBuilder builder;
    private final CacheFolder cache;
    private final String key;
    private final Runnable onProgress;
    /** The warnings and hints of the latest run. */
    private final List<String> advice = new ArrayList<>();

    /** A {@link Sight} without its picture, which is a file beside the list. */
    private record Entry(View view, int draws, double triangles) {}

    /** {@code onProgress} is called before each scene is built. */
    Studio(Checkout checkout, Exercise exercise, Runnable onProgress) throws IOException {
        this.exercise = exercise;
        this.onProgress = onProgress;
        builder = new SceneBuilder(checkout, advice::add, progress -> {});
        cache = new CacheFolder(checkout.cache().resolve("targets"));
        String driver;
        try (GlContext context = GlContext.headless()) {
            driver = context.gl().capabilities().toString();
        }
        Stream<Path> code = Stream.of(
                        Gl.class,
                        Sight.class,
                        SceneShaders.class,
                        DesktopBackend.class,
                        AssetCompiler.class,
                        Studio.class,
                        Matrix4f.class)
                .map(Checkout::codeOf);
        BuiltScene solution = builder.build(exercise.sample());
        key = Fingerprint.of(
                driver + Runtime.version() + Fingerprint.of(solution.files().used()),
                Stream.concat(code, solution.files().sources().stream()).toList());
    }

    /** The starter's tour, and one for each step. */
    List<List<Sight>> stages() throws IOException {
        Path entry = drawn();
        List<List<Sight>> stages = new ArrayList<>();
        for (int step = 0; step <= exercise.steps(); step++) {
            stages.add(read(entry.resolve("" + step)));
        }
        return stages;
    }

    /** The warnings and hints that a step's target got before anything was tweaked or moved. */
    String adviceAt(int step) throws IOException {
        return Files.readString(drawn().resolve(step + "-" + ADVICE));
    }

    private Path drawn() throws IOException {
        return cache.entry(key, folder -> {
            // Finding the tweaks changes them, so this run is used for nothing else.
            List<View> views = run(exercise.sample(), Map.of(), (runner, endFrame) -> {
                runner.frame(SceneRunner.STEP, Sight.PACE.width(), Sight.PACE.height());
                return Sight.viewsOf(runner);
            });
            for (int step = 0; step <= exercise.steps(); step++) {
                Set<String> untouched = new LinkedHashSet<>();
                List<Sight> sights = tour(exercise.sample(), exercise.solvedUpTo(step), views, sight -> {
                    if (View.OF_TIME.contains(sight.view())) {
                        untouched.addAll(advice);
                    }
                    return false;
                });
                write(sights, folder.resolve("" + step));
                Files.write(folder.resolve(step + "-" + ADVICE), untouched);
            }
        });
    }

    /** A large picture of a step's target, to look at. Unlike those of {@link Targets}, nothing is judged by it. */
    Image poster(int step) throws IOException {
        Path entry = cache.entry(Fingerprint.of(key + step), folder -> {
            Image picture = run(exercise.sample(), exercise.solvedUpTo(step), (runner, endFrame) -> {
                for (int frame = 0; frame < 3; frame++) {
                    runner.frame(SceneRunner.STEP, POSTER_WIDTH, POSTER_HEIGHT);
                    endFrame.run();
                }
                return runner.screenshot();
            });
            Images.write(picture, folder.resolve("poster.png"));
        });
        return Images.read(entry.resolve("poster.png"));
    }

    /**
     * Takes a scene through some views until one is {@code enough}, with other text in place of some of its files.
     *
     * @throws BuildException if it does not build, or throws
     */
    List<Sight> tour(SceneSource scene, Map<Path, String> texts, List<View> views, Predicate<Sight> enough)
            throws IOException {
        return run(scene, texts, (runner, endFrame) -> Sight.tour(runner, views, endFrame, enough));
    }

    private <T> T run(SceneSource scene, Map<Path, String> texts, BiFunction<SceneRunner, Runnable, T> work)
            throws IOException {
        onProgress.run();
        advice.clear();
        BuiltScene built = builder.buildAside(scene, texts);
        var setup = SceneLoader.load(built.classes(), built.className());
        // What a student saved while trying things is no part of the answer.
        Map<String, Path> manifest = Maps.filterKeys(built.manifest(), name -> !Inspector.isFile(name));
        try (GlContext context = GlContext.headless()) {
            DesktopBackend backend = new DesktopBackend(context, manifest, advice::add);
            try (SceneRunner runner = new SceneRunner(backend, setup, Sight.PACE.width(), Sight.PACE.height())) {
                return work.apply(runner, () -> {
                    context.gl().finish();
                    backend.endFrame();
                });
            } catch (RuntimeException | Error thrown) {
                throw new BuildException(SceneTraces.report(thrown), thrown);
            }
        }
    }

    private static void write(List<Sight> sights, Path folder) throws IOException {
        Files.createDirectory(folder);
        List<Entry> entries = new ArrayList<>();
        for (Sight sight : sights) {
            Images.write(sight.picture(), folder.resolve(entries.size() + ".png"));
            entries.add(new Entry(sight.view(), sight.draws(), sight.triangles()));
        }
        Files.writeString(folder.resolve(LIST), new Gson().toJson(entries), UTF_8);
    }

    private static List<Sight> read(Path folder) throws IOException {
        List<Sight> sights = new ArrayList<>();
        for (Entry entry : new Gson().fromJson(Files.readString(folder.resolve(LIST)), Entry[].class)) {
            Image picture = Images.read(folder.resolve(sights.size() + ".png"));
            sights.add(new Sight(entry.view, picture, entry.draws, entry.triangles));
        }
        return sights;
    }
}
