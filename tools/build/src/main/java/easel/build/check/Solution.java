package easel.build.check;

import com.google.common.io.MoreFiles;
import easel.assets.Image;
import easel.build.BuildException;
import easel.build.SceneFinder;
import easel.build.SceneSource;
import easel.common.Fingerprint;
import easel.desktop.Images;
import easel.tour.DifferenceMap;
import easel.tour.View;
import easel.tweak.Inspector;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The instructor's own answer, as this computer's driver draws it. Since no other driver is involved, a scene can be
 * held to it tightly: only what rounding does to a right answer is allowed.
 *
 * @param pictures one for each of the tour's views
 */
record Solution(Tour tour, List<Path> pictures) {
    private static final int MOST_VIEWS_SHOWN = 3;

    private record Mismatch(int view, DifferenceMap map) {}

    /**
     * Runs it once to learn which views it offers, and twice to take them.
     *
     * @throws BuildException if it fails, or draws by chance
     */
    static Solution of(SceneSource scene, Renderer renderer) throws IOException, InterruptedException {
        SortedMap<String, Path> files = SceneFinder.filesOf(scene);
        String ownFiles = Fingerprint.of(files);
        // Unless saving values is part of the answer, what a student saved while trying things is not.
        boolean resetsTweaks = files.keySet().stream().noneMatch(Inspector::isFile);
        Run trial = render(scene, ownFiles, Tour.TRIAL, renderer, "trial").run();
        List<View> views =
                Stream.concat(View.OF_TIME.stream(), trial.offered.stream()).toList();
        Tour tour = new Tour(views, trial.slow, resetsTweaks, false);
        Solution solution = new Solution(
                tour, render(scene, ownFiles, tour, renderer, "solution").views());
        Rendering again = render(scene, ownFiles, tour, renderer, "solution again");
        if (solution.compare(again.views()).stream().anyMatch(Solution::counts)) {
            throw new BuildException("Two runs of the solution, " + scene.file()
                    + ", gave different pictures, so no answer can be compared with it.\n"
                    + "Try: use new Random(1) in place of Math.random, and frame.time() in place of the wall clock.");
        }
        return solution;
    }

    private static Rendering render(SceneSource scene, String ownFiles, Tour tour, Renderer renderer, String purpose)
            throws IOException, InterruptedException {
        Rendering rendering =
                renderer.render(new Renderer.Request(scene, ownFiles, Platform.DESKTOP, tour, List.of()), purpose);
        Run run = rendering.run();
        if (run.outcome != Outcome.FINE) {
            throw new BuildException(
                    "Nothing was checked, since the solution, " + scene.file() + ", has the result \"" + run.outcome
                            + "\"" + (run.moment.isEmpty() ? "" : " " + run.moment) + ".\nThose are: " + run.error);
        }
        return rendering;
    }

    /** Adds to a result how its scene's views compare. */
    void compare(Rendering rendering, SceneResult result) throws IOException {
        List<Path> views =
                rendering.views().subList(0, Math.min(rendering.views().size(), pictures.size()));
        List<Mismatch> all = compare(views);
        if (all.isEmpty()) {
            return;
        }
        List<Mismatch> unlike = all.stream().filter(Solution::counts).toList();
        int most = all.stream().mapToInt(view -> view.map.pixelsOff()).max().orElse(0);
        result.fromSolution = new SceneResult.Likeness(all.size(), unlike.size(), most);
        if (!unlike.isEmpty()) {
            result.find(
                    Outcome.UNLIKE_SOLUTION,
                    rendering.platform(),
                    "It differs from the solution in " + unlike.size() + " of " + all.size() + " views, by up to "
                            + pixels(most) + ":\n"
                            + unlike.stream().map(view -> title(view.view)).collect(Collectors.joining("; ")) + ".");
        }
        unlike.stream()
                .sorted(Comparator.comparingInt(view -> -view.map.pixelsOff()))
                .limit(MOST_VIEWS_SHOWN)
                .sorted(Comparator.comparingInt(Mismatch::view))
                .forEach(view -> result.unlikeViews.add(new SceneResult.UnlikeView(
                        view.view,
                        title(view.view),
                        pixels(view.map.pixelsOff()),
                        MoreFiles.asByteSource(views.get(view.view)),
                        MoreFiles.asByteSource(pictures.get(view.view)),
                        Comparison.jpeg(view.map))));
        if (views.size() < pictures.size() && rendering.run().outcome == Outcome.FINE) {
            result.notes.add("It was compared in only " + views.size() + " of " + pictures.size()
                    + " views, since it has no tweak to run it " + title(views.size()) + ".");
        }
    }

    private List<Mismatch> compare(List<Path> views) throws IOException {
        List<Mismatch> mismatches = new ArrayList<>();
        for (int view = 0; view < Math.min(views.size(), pictures.size()); view++) {
            Image picture = Images.read(views.get(view));
            mismatches.add(new Mismatch(view, DifferenceMap.onOneDriver(picture, Images.read(pictures.get(view)))));
        }
        return mismatches;
    }

    private static boolean counts(Mismatch mismatch) {
        return mismatch.map.isMoreThanRounding();
    }

    private String title(int view) {
        return tour.views().get(view).title();
    }

    private static String pixels(int count) {
        return String.format(Locale.ROOT, "%d pixels (%.2f%%)", count, 100.0 * count / (Job.WIDTH * Job.HEIGHT));
    }
}
