package easel.conformance.figures;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.PictureDifference;
import easel.build.SceneSurvey;
import easel.desktop.Images;
import easel.input.Key;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every figure of the notes to the same standard. The kit throws if a figure draws or shows a NaN. */
class FiguresTest {
    /** The two layouts, at a third of their size. */
    private static final int[][] SIZES = {{213, 120}, {120, 120}};

    private static final List<Key> ARROWS = List.of(Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN);

    static List<String> figures() throws IOException {
        SceneSurvey survey = SceneSurvey.of(OpenFigure.FOLDER);
        assertThat(survey.strays()).isEmpty();
        return survey.scenes().stream()
                .map(scene -> scene.folder().getFileName().toString())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("figures")
    void looksLikeItsReference(String name) throws IOException {
        try (OpenFigure figure = new OpenFigure(name, 640, 360)) {
            var reference = Images.read(OpenFigure.FOLDER.resolve(name).resolve("reference.png"));
            assertThat(PictureDifference.between(figure.picture(), reference))
                    .matches(PictureDifference::isSamePicture, "the same picture");
        }
    }

    @ParameterizedTest
    @MethodSource("figures")
    void everyHandleFollowsTheMouseAFingerAndTheKeys(String name) throws IOException {
        try (OpenFigure figure = new OpenFigure(name, 120, 120)) {
            for (int i = 0; i < figure.handles().size(); i++) {
                Key digit = Key.valueOf("DIGIT_" + (i + 1));
                // Toward the middle, and 40 units of the page.
                double way = figure.pixelOf(i).x < 70 ? 13 : -13;
                assertMoves(figure, i, from -> figure.dragWithMouse(from, new Vector2d(from).add(way, -3)));
                assertMoves(figure, i, from -> figure.dragWithFinger(from, new Vector2d(from).add(way, -3)));
                assertMoves(figure, i, from -> figure.press(digit, way > 0 ? Key.RIGHT : Key.LEFT));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("figures")
    void handlesStayInThePictureWhateverIsDone(String name) throws IOException {
        Random random = new Random(Long.getLong("seed", 1));
        try (OpenFigure figure = new OpenFigure(name, 1, 1)) {
            int count = figure.handles().size();
            for (int step = 0; step < 60; step++) {
                int[] size = SIZES[step / 10 % 2];
                figure.resize(size[0], size[1]);
                int handle = random.nextInt(count);
                Vector2d anywhere = new Vector2d(random.nextDouble(-100, 300), random.nextDouble(-100, 220));
                switch (random.nextInt(3)) {
                    case 0 -> figure.dragWithMouse(figure.pixelOf(handle), anywhere);
                    case 1 -> figure.dragWithMouse(figure.pixelOf(handle), figure.pixelOf(random.nextInt(count)));
                    default -> figure.press(Key.valueOf("DIGIT_" + (handle + 1)), ARROWS.get(random.nextInt(4)));
                }
                for (int i = 0; i < count; i++) {
                    assertThat(figure.pixelOf(i).x)
                            .as("x of %d at step %d", i, step)
                            .isBetween(3.0, size[0] - 3.0);
                    assertThat(figure.pixelOf(i).y)
                            .as("y of %d at step %d", i, step)
                            .isBetween(3.0, size[1] - 3.0);
                }
            }
            // Vectors of length 0, a triangle that is a point, and an eye on its target.
            for (int i = 0; i < count; i++) {
                figure.move(i, 0, 0);
            }
        }
    }

    @Test
    void aColumnOfLengthZeroCanBeDraggedOffTheTranslation() throws IOException {
        try (OpenFigure matrix = new OpenFigure("matrix", 640, 360)) {
            matrix.move(1, 0, 0);
            matrix.dragWithMouse(matrix.pixelOf(0), matrix.pixelOf(0).add(68, 0));
            assertThat(matrix.at(1)).isEqualTo(new Vector2d(1, 0));
        }
    }

    @Test
    void aHeldKeyRepeatsAfterAPause() throws IOException {
        try (OpenFigure vectors = new OpenFigure("vectors", 64, 36)) {
            vectors.input().key(Key.LEFT, true);
            for (int frame = 0; frame < 60; frame++) {
                vectors.frame();
                if (frame == 10) {
                    vectors.assertShows("a", 3.5, 1);
                }
            }
            vectors.assertShows("a", -4, 1);
        }
    }

    /** Asserts that an action, which is given the handle's pixel, moves the handle. Then puts it back. */
    private static void assertMoves(OpenFigure figure, int handle, Consumer<Vector2d> action) {
        Vector2d before = figure.at(handle);
        action.accept(figure.pixelOf(handle));
        assertThat(figure.at(handle).distance(before))
                .as("handle %d", handle + 1)
                .isGreaterThan(1e-3);
        figure.move(handle, before.x, before.y);
    }
}
