package easel.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import easel.Frame;
import easel.Scene;
import easel.assets.Image;
import easel.gl.Gl;
import easel.testing.ChildProcess;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.egl.EGL15;

class BackendTest {
    /** Goes round the checks, as a call that they miss would. */
    private record Unchecked(Gl driver) implements Scene {
        @Override
        public void draw(Frame frame) {
            driver.viewport(0, 0, -1, -1);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aGlErrorThatTheRulesMissIsReported(ContextKind kind) {
        try (GlContext context = GlContext.headless(kind)) {
            DesktopBackend backend = new DesktopBackend(context, Map.of(), hint -> {});
            String report = SceneTraces.report(
                    catchThrowable(() -> backend.render(gpu -> new Unchecked(context.gl()), 4, 4, 1)));

            assertThat(report).contains("INVALID_VALUE").endsWith("[driver-error]");
            if (kind == ContextKind.CORE_4_1) {
                assertThat(report).doesNotContain("  at ");
            } else {
                assertThat(report)
                        .contains("the driver says", "at " + Unchecked.class.getName() + ".draw(BackendTest.java:");
                // NVIDIA's message does not name the call.
                if (!context.gl().capabilities().version().contains("NVIDIA")) {
                    assertThat(report).contains("glViewport");
                }
            }
        }
    }

    @Test
    void theScenesLineIsTheInnermostOutsideEaselAndTheJdk() {
        try (GlContext context = GlContext.headless()) {
            DesktopBackend backend = new DesktopBackend(context, Map.of(), hint -> {});
            assertThat(backend.sceneLine())
                    .startsWith(getClass().getName()
                            + ".theScenesLineIsTheInnermostOutsideEaselAndTheJdk(BackendTest.java:");
        }
    }

    @Test
    void contextsOfTwoKindsCanTakeTurns() {
        try (GlContext es = GlContext.headless(ContextKind.ES);
                GlContext core = GlContext.headless(ContextKind.CORE)) {
            core.gl().clearColor(0, 1, 0, 1);
            es.makeCurrent();
            es.gl().clearColor(1, 0, 0, 1);
            es.gl().clear(Gl.COLOR_BUFFER_BIT);
            assertThat(new RawGl(es.gl()).pixel(0, 0)).containsExactly(255, 0, 0, 255);
            core.makeCurrent();
            core.gl().clear(Gl.COLOR_BUFFER_BIT);
            assertThat(new RawGl(core.gl()).pixel(0, 0)).containsExactly(0, 255, 0, 255);
        }
    }

    /** Only NVIDIA's driver crashes otherwise, but every driver forgets the thread's choice of API. */
    @Test
    void theThreadIsReleasedFromEglAtTheExitAndNoSooner() throws Exception {
        ChildProcess.Result result = ChildProcess.java(Map.of(), Exiting.class).finish();

        assertThat(result.status()).as(result.err()).isZero();
        assertThat(result.out().lines()).containsExactly("" + EGL15.EGL_OPENGL_API, "" + EGL15.EGL_OPENGL_ES_API);
    }

    static final class Exiting {
        private Exiting() {}

        public static void main(String[] args) {
            GlContext.headless(ContextKind.ES).close();
            GlContext.headless(ContextKind.CORE).close();
            System.out.println(EGL15.eglQueryAPI());
            GlContext.beforeExit();
            System.out.println(EGL15.eglQueryAPI());
            System.exit(0);
        }
    }

    @Test
    void aPngComesBackByteForByteAndAFaultyOneIsNamed() {
        byte[] rgba = new byte[4 * 33 * 7];
        new Random(1).nextBytes(rgba);
        byte[] png = Images.encode(new Image(33, 7, rgba));
        assertThat(Images.decode("a.png", png).rgba()).isEqualTo(rgba);

        assertThatThrownBy(() -> Images.decode("a.png", Arrays.copyOf(png, 200)))
                .hasMessageContainingAll("\"a.png\"", "[asset-unreadable]");
        assertThatThrownBy(() -> Images.decode("a.png", new byte[0])).hasMessageContaining("[asset-unreadable]");
        assertThatThrownBy(() -> Images.decode("a.png", "#?RADIANCE\n".getBytes(StandardCharsets.US_ASCII)))
                .hasMessageContaining("is an HDR image");
        ByteBuffer.wrap(png).putInt(16, 20_000);
        assertThatThrownBy(() -> Images.decode("a.png", png)).hasMessageContainingAll("20000x7", "at most 16384");
    }
}
