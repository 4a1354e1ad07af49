package easel.tour;

import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.Image;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The rule for an answer, on pictures of 100x100 that are black but for some pixels. */
class TargetsTest {
    private static final int SIDE = 100;

    /** Two views. The first is black, and the second has {@code count} pixels of one gray, two apart. */
    private static List<Sight> tour(int count, int gray, int draws, int triangles) {
        byte[] rgba = new byte[4 * SIDE * SIDE];
        for (int pixel = 0; pixel < count; pixel++) {
            rgba[8 * pixel] = (byte) gray;
        }
        return List.of(
                new Sight(View.OF_TIME.get(0), new Image(SIDE, SIDE, new byte[rgba.length]), draws, triangles),
                new Sight(View.OF_TIME.get(1), new Image(SIDE, SIDE, rgba), draws, triangles));
    }

    private static List<Sight> tour(int count, int gray) {
        return tour(count, gray, 1, 1);
    }

    @Test
    void anAnswerIsAtTheLastStepThatItIsLike() {
        Targets targets = new Targets(List.of(tour(0, 0), tour(500, 100), tour(500, 200)));
        assertThat(targets.reachedBy(tour(0, 0))).isZero();
        assertThat(targets.reachedBy(tour(500, 100))).isEqualTo(1);
        assertThat(targets.reachedBy(tour(500, 200))).isEqualTo(2);
        assertThat(targets.reachedBy(tour(500, 150))).isEqualTo(Targets.NONE);
        assertThat(targets.tellingView(tour(500, 150), 2).target().view()).isEqualTo(View.OF_TIME.get(1));
    }

    @Test
    void aTourMayEndAtAViewThatIsFarFromEveryTarget() {
        Targets targets = new Targets(List.of(tour(0, 0), tour(500, 100)));
        assertThat(targets.isPlainlyWrong(tour(500, 50).get(1))).isTrue();
        assertThat(targets.isPlainlyWrong(tour(500, 50).get(0))).isFalse();
        assertThat(targets.isPlainlyWrong(tour(400, 100).get(1))).isFalse();
        assertThat(targets.isPlainlyWrong(tour(0, 0).get(1))).isFalse();
    }

    @Test
    void roundingIsAllowedAndNoMore() {
        Targets targets = new Targets(List.of(tour(0, 0), tour(500, 100)));
        assertThat(targets.reachedBy(tour(490, 102))).isEqualTo(1);
        assertThat(targets.reachedBy(tour(489, 100))).isEqualTo(Targets.NONE);
        assertThat(targets.reachedBy(tour(500, 103))).isEqualTo(Targets.NONE);
    }

    @Test
    void aStepOfFewerPixelsThanRoundingMaySpoilStillCounts() {
        Targets targets = new Targets(List.of(tour(0, 0), tour(8, 100)));
        assertThat(targets.reachedBy(tour(0, 0))).isZero();
        assertThat(targets.reachedBy(tour(8, 50))).isZero();
        assertThat(targets.reachedBy(tour(7, 100))).isEqualTo(1);
    }

    @Test
    void aStepThatChangesNoPixelGoesByWhatIsDrawn() {
        Targets culling = new Targets(List.of(tour(0, 0, 9, 900), tour(0, 0, 4, 400)));
        assertThat(culling.reachedBy(tour(0, 0, 9, 900))).isZero();
        assertThat(culling.reachedBy(tour(0, 0, 1, 400))).isEqualTo(1);
        Targets instancing = new Targets(List.of(tour(0, 0, 9, 900), tour(0, 0, 1, 900)));
        assertThat(instancing.reachedBy(tour(0, 0, 9, 900))).isZero();
        assertThat(instancing.reachedBy(tour(0, 0, 1, 900))).isEqualTo(1);
    }

    @Test
    void aStepThatShowsOnlyWithATweakIsNotPassedByRemovingTheTweak() {
        Targets targets = new Targets(List.of(tour(0, 0), tour(500, 100)));
        assertThat(targets.reachedBy(tour(0, 0).subList(0, 1))).isZero();
    }
}
