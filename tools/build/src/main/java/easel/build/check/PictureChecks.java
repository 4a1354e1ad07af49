package easel.build.check;

import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import easel.assets.Image;
import easel.build.BuildException;
import easel.build.PictureDifference;
import easel.desktop.Images;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Fills in one scene's result from its renderings, by comparing their pictures with all that they should be like. */
final class PictureChecks {
    private final SceneResult result;
    private final List<Drawn> drawn = new ArrayList<>();

    private record Drawn(Platform platform, Path file, Image picture) {}

    PictureChecks(SceneResult result) {
        this.result = result;
    }

    void add(Rendering rendering) throws IOException {
        Run run = rendering.run();
        Platform platform = rendering.platform();
        result.recalled = rendering.recalled() && (result.runs.isEmpty() || result.recalled);
        result.runs.put(platform, run.outcome);
        result.hints.addAll(run.hints);
        result.output = result.output.isEmpty() ? run.output : result.output;
        result.usage = result.usage == null ? run.usage : result.usage;
        Path file = rendering.picture();
        Path earlier = rendering.earlier();
        if (run.outcome != Outcome.FINE) {
            result.find(run.outcome, platform, run.error);
            if (!run.moment.isEmpty()) {
                result.notes.add("The " + platform + " run ended " + run.moment + ".");
            }
        } else if (run.cutShort) {
            result.notes.add("It is slow, so the " + platform + " run ended early, " + run.moment + ".");
        }
        if (file == null) {
            if (earlier != null) {
                result.find(Outcome.ALTERED, platform, "The same files gave a picture in an earlier check.");
                showEarlier(platform, earlier);
            }
            return;
        }
        Image picture = Images.read(file);
        drawn.add(new Drawn(platform, file, picture));
        show(platform + ".png", platform == Platform.DESKTOP ? "Desktop" : "Browser", MoreFiles.asByteSource(file));
        if (PictureDifference.isBlank(picture)) {
            result.find(Outcome.BLANK, platform, "The picture is one flat color, or very nearly.");
        }
        if (run.erratic) {
            result.notes.add("Two runs in a row gave different pictures, so nothing can be told from comparing them."
                    + " The scene may use Math.random or the wall clock.");
        } else if (earlier != null && !earlier.equals(file)) {
            compareWithEarlier(platform, picture, earlier);
        }
    }

    private void compareWithEarlier(Platform platform, Image picture, Path earlier) throws IOException {
        Comparison comparison = Comparison.of(picture, Images.read(earlier));
        if (comparison.isSame()) {
            result.notes.add(
                    "The " + platform + " picture changed slightly with the library: " + comparison.difference() + ".");
            return;
        }
        result.find(
                Outcome.ALTERED,
                platform,
                "The same files gave another picture in an earlier check: " + comparison.difference() + ".");
        showEarlier(platform, earlier);
        show(platform + "-change", "What the change did, " + platform, comparison);
    }

    void compareBackends() {
        if (drawn.size() == 2) {
            Comparison comparison = Comparison.of(drawn.get(0).picture, drawn.get(1).picture);
            result.betweenBackends = comparison.difference();
            show("backends", "Desktop against browser", comparison);
            if (!comparison.isSame()) {
                result.find(Outcome.BACKENDS_DIFFER, "", "The pictures differ: " + comparison.difference() + ".");
            }
        }
    }

    /**
     * The browser's picture is held to the desktop's, and so to the reference only if it is the only one.
     *
     * @param output the report's folder if the reference is to be updated, and else null
     */
    void compareWith(Reference reference, @Nullable Path output) throws IOException {
        boolean exists = Files.exists(reference.file(), LinkOption.NOFOLLOW_LINKS);
        String fault = exists ? differenceFrom(reference) : "";
        if (output != null && (!exists || !fault.isEmpty()) && mayUpdate(reference)) {
            Path keptAs = reference.placeToKeep(output, result.id());
            result.update = new SceneResult.Update(reference, drawn.get(0).file, keptAs);
            result.notes.add(
                    exists
                            ? "The reference was updated. The one shown here is the old one, kept as "
                                    + keptAs.getFileName() + "."
                            : "Its picture was saved as its reference.");
        } else if (!fault.isEmpty()) {
            result.find(Outcome.UNLIKE_REFERENCE, "", fault);
            if (result.fromReference != null) {
                result.runs.replace(drawn.get(0).platform, Outcome.FINE, Outcome.UNLIKE_REFERENCE);
            }
        }
    }

    private String differenceFrom(Reference reference) throws IOException {
        Image expected;
        try {
            expected = reference.read();
        } catch (BuildException unusable) {
            return String.valueOf(unusable.getMessage());
        }
        show("reference.png", "Reference", MoreFiles.asByteSource(reference.file()));
        if (drawn.isEmpty()) {
            return "";
        }
        Platform platform = drawn.get(0).platform;
        Comparison comparison = Comparison.of(drawn.get(0).picture, expected);
        result.fromReference = comparison.difference();
        show("against-reference", "Reference against " + platform, comparison);
        return comparison.isSame()
                ? ""
                : "The " + platform + " picture is not the reference: " + comparison.difference() + ".";
    }

    private boolean mayUpdate(Reference reference) {
        Path file = reference.file();
        String obstacle = "";
        if (!result.outcome().isAboutPicture() || result.has(Outcome.BLANK)) {
            obstacle = "the scene fails or is blank";
        } else if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                && !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            obstacle = "a link or a folder has its name";
        } else if (!Files.isWritable(file.resolveSibling("")) || (Files.exists(file) && !Files.isReadable(file))) {
            obstacle = "its folder cannot be written, or it cannot be read";
        }
        if (!obstacle.isEmpty()) {
            result.notes.add("The reference was left as it is, since " + obstacle + ".");
        }
        return obstacle.isEmpty();
    }

    private void showEarlier(Platform platform, Path earlier) {
        show(platform + "-before.png", "Before the change, " + platform, MoreFiles.asByteSource(earlier));
    }

    private void show(String ending, String title, ByteSource png) {
        result.figures.add(new SceneResult.Figure(ending, title, "", png));
    }

    private void show(String name, String title, Comparison comparison) {
        PictureDifference difference = comparison.difference();
        String detail =
                String.format(Locale.ROOT, "mean %.2f, %.2f%% off", difference.mean(), 100 * difference.fractionOff());
        result.figures.add(new SceneResult.Figure(name + ".jpg", title, detail, comparison.map()));
    }
}
