package easel.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.assets.Image;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PictureDifferenceTest {
    private static final int GRAY = 127;

    @ParameterizedTest(name = "{0} of 1000 pixels off by {2} in channel {1}: same is {3}")
    @CsvSource({
        "0, 0, 0, true",
        "5, 0, 128, true",
        "6, 0, 17, false",
        "6, 1, -17, false",
        "6, 2, 17, false",
        "100, 2, 16, true",
        "1000, 1, 6, true",
        "1000, 1, 7, false",
        "1000, 3, 128, true",
    })
    void drawsTheLineWhereItSays(int pixels, int channel, int change, boolean same) {
        Image changed = changed(pixels, channel, change);
        assertThat(PictureDifference.between(gray(), changed).isSamePicture()).isEqualTo(same);
        assertThat(PictureDifference.between(changed, gray()).isSamePicture()).isEqualTo(same);
    }

    @Test
    void givesItsFigures() {
        assertThat(PictureDifference.between(gray(), changed(30, 0, 100)))
                .hasToString(
                        "mean difference 1.00 of 255 (at most 2), 3.00% of pixels off by more than 16 (at most 0.5%)");
    }

    @Test
    void aFewSpecksAreStillBlankAndASmallShapeIsNot() {
        assertThat(PictureDifference.isBlank(changed(1000, 0, 128))).isTrue();
        assertThat(PictureDifference.isBlank(changed(5, 0, 128))).isTrue();
        assertThat(PictureDifference.isBlank(changed(6, 0, 128))).isFalse();
        assertThat(PictureDifference.isBlank(new Image(1, 1, new byte[4]))).isTrue();
    }

    @Test
    void refusesOtherSizes() {
        assertThatThrownBy(() -> PictureDifference.between(gray(), new Image(25, 40, gray().rgba())))
                .hasMessageContainingAll("40x25", "25x40");
    }

    private static Image gray() {
        return changed(0, 0, 0);
    }

    private static Image changed(int pixels, int channel, int change) {
        byte[] rgba = new byte[4 * 1000];
        Arrays.fill(rgba, (byte) GRAY);
        for (int pixel = 0; pixel < pixels; pixel++) {
            rgba[4 * pixel + channel] = (byte) (GRAY + change);
        }
        return new Image(40, 25, rgba);
    }
}
