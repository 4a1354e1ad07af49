package easel.input;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class InputRouterTest {
    private final InputRouter router = new InputRouter(locked -> {});

    @Test
    void aTapBetweenTwoFramesIsSeenOnce() {
        router.touch(7, 1, 1);
        router.touchEnded(7);
        assertThat(router.forDraws().wasTapped()).isTrue();
        router.drawEnded();
        assertThat(router.forDraws().wasTapped()).isFalse();

        router.touch(8, 1, 1);
        router.drawEnded();
        router.touch(8, 2, 2);
        router.button(MouseButton.RIGHT, true);
        assertThat(router.forDraws().wasTapped()).isFalse();
        router.button(MouseButton.LEFT, true);
        assertThat(router.forDraws().wasTapped()).isTrue();
    }

    @Test
    void aStepSeesATapOnceHoweverManyDrawsComeFirst() {
        router.key(Key.A, true);
        router.key(Key.A, false);
        assertThat(router.forDraws().wasPressed(Key.A)).isTrue();
        router.drawEnded();
        assertThat(router.forDraws().wasPressed(Key.A)).isFalse();
        assertThat(router.forSteps().wasPressed(Key.A)).isTrue();
        assertThat(router.forSteps().isDown(Key.A)).isFalse();
        router.stepEnded();
        assertThat(router.forSteps().wasPressed(Key.A)).isFalse();
    }

    @Test
    void aRepeatIsNoPressAndLosingTheFocusReleases() {
        router.key(Key.W, true);
        router.drawEnded();
        router.key(Key.W, true);
        assertThat(router.forDraws().wasPressed(Key.W)).isFalse();
        assertThat(router.forDraws().axis(Key.W, Key.S)).isEqualTo(1);
        router.focusLost();
        assertThat(router.forDraws().wasReleased(Key.W)).isTrue();
    }

    @Test
    void aDragCountsOnlyWhileTheButtonIsHeld() {
        router.pointer(5, 5, 5, 5);
        router.button(MouseButton.LEFT, true);
        router.pointer(8, 5, 3, 0);
        router.button(MouseButton.LEFT, false);
        assertThat(router.forDraws().mouseDrag()).isEqualTo(new Vector2f(3, 0));
        assertThat(router.forDraws().mouseMovement()).isEqualTo(new Vector2f(8, 5));
    }

    @Test
    void touchesAreHeldUntilAllHaveLifted() {
        router.touch(1, 0, 0);
        assertThat(router.holdsTouches()).isFalse();
        router.forDraws().holdTouches();
        router.touch(2, 5, 5);
        router.touchEnded(1);
        assertThat(router.holdsTouches()).isTrue();
        router.touchEnded(2);
        router.touch(3, 0, 0);
        assertThat(router.holdsTouches()).isFalse();
    }

    @Test
    void fingersKeepTheirOrder() {
        router.touch(7, 1, 1);
        router.touch(3, 2, 2);
        router.touch(3, 4, 2);
        router.touchEnded(7);
        assertThat(router.forDraws().touchCount()).isEqualTo(1);
        assertThat(router.forDraws().touch(0)).isEqualTo(new Vector2f(4, 2));
        assertThat(router.forDraws().touchMovement(0)).isEqualTo(new Vector2f(2, 0));
    }
}
