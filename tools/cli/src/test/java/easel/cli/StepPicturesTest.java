package easel.cli;

import static easel.testing.Commands.easel;
import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import easel.build.PictureDifference;
import easel.build.SceneFinder;
import easel.desktop.Images;
import easel.testing.ChildProcess.Result;
import easel.testing.EditedSample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Draws the notes' step-by-step pictures again from their recipes, which docs/teaching/site.md describes.
 * {@code -Dsteps=week09} takes only the pictures whose names start so, and {@code -DupdatePictures} writes them.
 */
class StepPicturesTest {
    private static final Checkout CHECKOUT = Checkout.locate();
    private static final Path STEPS = CHECKOUT.root().resolve("course-notes/steps");

    /** The lines of one picture's recipe. The first is its name. */
    record Recipe(List<String> lines) {
        List<String> values(String key) {
            return lines.stream()
                    .filter(line -> line.startsWith(key))
                    .map(line -> line.substring(key.length()))
                    .toList();
        }

        @Override
        public String toString() {
            return lines.get(0);
        }
    }

    static List<Recipe> recipes() throws IOException {
        List<Recipe> recipes = new ArrayList<>();
        try (Stream<Path> files = Files.list(STEPS)) {
            for (Path file : files.filter(each -> each.toString().endsWith(".txt"))
                    .sorted()
                    .toList()) {
                for (String text : Files.readString(file).strip().split("\\R\\R+")) {
                    recipes.add(new Recipe(text.lines().toList()));
                }
            }
        }
        recipes.removeIf(recipe -> !recipe.toString().startsWith(System.getProperty("steps", "")));
        return recipes;
    }

    @ParameterizedTest
    @MethodSource("recipes")
    void theRecipeGivesThePicture(Recipe recipe, @TempDir Path folder) throws IOException {
        Path drawn = folder.resolve("drawn.png");
        List<Object> command =
                new ArrayList<>(List.of("shot", scene(recipe, folder), "--size", "400x225", "-o", drawn));
        recipe.values("shot: ").forEach(options -> command.addAll(List.of(options.split(" "))));
        Result result = easel(command.toArray());
        assertThat(result.status()).as(result.err()).isZero();

        Path picture = STEPS.resolve(recipe.toString());
        if (System.getProperty("updatePictures") != null) {
            Files.write(picture, Files.readAllBytes(drawn));
        }
        PictureDifference difference = PictureDifference.between(Images.read(drawn), Images.read(picture));
        assertThat(difference.isSamePicture()).as("%s: %s", picture, difference).isTrue();
    }

    /** A sample that is not edited is drawn where it is, since it is probably built already. */
    private static Object scene(Recipe recipe, Path folder) throws IOException {
        String sample = recipe.values("from: ").get(0);
        List<String> done = recipe.values("steps done: ");
        if (done.isEmpty() && recipe.values("in: ").isEmpty()) {
            return sample;
        }
        EditedSample copy = new EditedSample(
                new SceneFinder(CHECKOUT.samples()).find(sample),
                folder.resolve("scene"),
                done.isEmpty() ? EditedSample.SOLVED : Integer.parseInt(done.get(0)) + 1);
        String file = null;
        String old = null;
        for (String line : recipe.lines()) {
            if (line.startsWith("in: ")) {
                file = line.substring("in: ".length());
            } else if (line.startsWith("- ")) {
                old = line.substring(2);
            } else if (line.startsWith("+")) {
                copy.replace(file, old, line.substring(1).strip());
            }
        }
        return copy.folder();
    }
}
