package easel.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.Clear;
import easel.ColorFormat;
import easel.Framebuffer;
import easel.Gpu;
import easel.Scene;
import easel.SceneRunner;
import easel.driverless.Driverless;
import easel.gl.Capabilities;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Render targets under conditions that a scene cannot bring about by itself. */
class UnusualTargetsTest {
    @Test
    void aGpuWithoutFloatTargetsRefusesThem() {
        Capabilities plain = new Capabilities("plain", "3.0", false, false, 1);

        assertThatThrownBy(() -> Kit.run(
                        new Driverless(plain), gpu -> {}, kit -> kit.target(ColorFormat.RGBA16F), 1, Kit::nextFrame))
                .hasMessageContaining("RGBA16F")
                .hasMessageContaining("EXT_color_buffer_float")
                .hasMessageEndingWith("[not-renderable]");
    }

    @Test
    void aTargetFollowsTheWindowAndSitsOutAMinimizedOne() {
        List<String> seen = new ArrayList<>();
        Function<Gpu, Scene> setup = gpu -> {
            Framebuffer half = Framebuffer.describe("half")
                    .windowScale(0.5f)
                    .color(ColorFormat.RGBA8)
                    .depthStencil()
                    .build(gpu);
            return frame -> {
                half.begin(Clear.color(0, 0, 0));
                seen.add(half.colorTexture(0).width() + "x" + half.height());
            };
        };
        try (SceneRunner runner = new SceneRunner(new Driverless(), setup, 16, 8)) {
            for (int width : new int[] {16, 0, 1, 32}) {
                runner.frame(SceneRunner.STEP, width, 8);
            }
        }

        assertThat(seen).containsExactly("8x4", "1x4", "16x4");
    }
}
