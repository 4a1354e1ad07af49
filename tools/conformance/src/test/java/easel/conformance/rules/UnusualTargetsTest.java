package easel.conformance.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.Clear;
import easel.ColorFormat;
import easel.Framebuffer;
import easel.Gpu;
import easel.Scene;
import easel.SceneRunner;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.gl.Capabilities;
import easel.gl.Gl;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Render targets under conditions that a scene cannot bring about by itself. */
class UnusualTargetsTest {
    @Test
    void aGpuWithoutFloatTargetsRefusesThem() {
        Capabilities plain = new Capabilities("plain", "3.0", false, false, 1);
        try (GlContext context = GlContext.headless()) {
            Gl driver = (Gl) Proxy.newProxyInstance(
                    Gl.class.getClassLoader(),
                    new Class<?>[] {Gl.class},
                    (proxy, method, arguments) ->
                            method.getName().equals("capabilities") ? plain : method.invoke(context.gl(), arguments));
            DesktopBackend backend = new DesktopBackend(context, Map.of(), hint -> {});

            assertThatThrownBy(() -> Kit.run(
                            backend,
                            gpu -> gpu.checked().setDriver(driver),
                            kit -> kit.target(ColorFormat.RGBA16F),
                            1,
                            backend::endFrame))
                    .hasMessageContaining("RGBA16F")
                    .hasMessageContaining("EXT_color_buffer_float")
                    .hasMessageEndingWith("[not-renderable]");
        }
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
        try (GlContext context = GlContext.headless()) {
            DesktopBackend backend = new DesktopBackend(context, Map.of(), hint -> {});
            try (SceneRunner runner = new SceneRunner(backend, setup, 16, 8)) {
                for (int width : new int[] {16, 0, 1, 32}) {
                    runner.frame(SceneRunner.STEP, width, 8);
                    backend.endFrame();
                }
            }
        }

        assertThat(seen).containsExactly("8x4", "1x4", "16x4");
    }
}
