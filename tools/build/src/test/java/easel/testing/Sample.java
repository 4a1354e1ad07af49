package easel.testing;

import easel.Gpu;
import easel.Scene;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.SceneBuilder;
import easel.build.SceneFinder;
import easel.build.SceneSource;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.desktop.SceneLoader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** One of the course's samples, built as the easel command builds it. Any warning or hint fails the test. */
public record Sample(BuiltScene scene) {
    /** Every sample, or with {@code -Deasel.samples=NAME,NAME} only those. */
    public static List<SceneSource> sources() throws IOException {
        String chosen = System.getProperty("easel.samples", "");
        return new SceneFinder(Checkout.locate().samples())
                .course().stream()
                        .filter(source ->
                                chosen.isEmpty() || List.of(chosen.split(",")).contains(source.name()))
                        .toList();
    }

    /** Builds all the {@link #sources}. */
    public static List<Sample> all() throws IOException {
        List<Sample> samples = new ArrayList<>();
        for (SceneSource source : sources()) {
            samples.add(new Sample(builder().build(source)));
        }
        return samples;
    }

    /** Builds the scene that a name or a path stands for. */
    public static Sample of(String sample) throws IOException {
        return new Sample(builder().build(sample));
    }

    /** What becomes of a warning or a hint. */
    public static void refuse(String advice) {
        throw new AssertionError("A sample should need no advice, and got this:\n" + advice);
    }

    /** The scene's constructor. */
    public Function<Gpu, Scene> setup() throws IOException {
        return SceneLoader.load(scene.classes(), scene.className());
    }

    /** A backend that has the scene's assets. */
    public DesktopBackend backend(GlContext context) {
        return new DesktopBackend(context, scene.manifest(), Sample::refuse);
    }

    @Override
    public String toString() {
        return scene.name();
    }

    private static SceneBuilder builder() {
        return new SceneBuilder(Checkout.locate(), Sample::refuse, System.err::println);
    }
}
