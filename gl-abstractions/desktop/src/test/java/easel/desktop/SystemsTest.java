package easel.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import easel.testing.ChildProcess;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** What other systems and drivers need, as far as it can be shown on any. */
class SystemsTest {
    @Test
    void onlyLinuxTriesEsFirst() {
        assertThat(ContextKind.preferred("", Platform.LINUX)).containsExactly(ContextKind.ES, ContextKind.CORE);
        assertThat(ContextKind.preferred("", Platform.WINDOWS)).containsExactly(ContextKind.CORE, ContextKind.ES);
        assertThat(ContextKind.preferred("", Platform.MACOSX)).startsWith(ContextKind.CORE);
        assertThat(ContextKind.preferred("ES", Platform.WINDOWS)).containsExactly(ContextKind.ES);
    }

    @Test
    void everyRestGetsWindowsFineTimerAndIsAboutAsLongAsAsked() {
        for (long nanos = 500_000; nanos < 40_000_000; nanos += 100_000) {
            long milliseconds = FramePacer.sleepFor(nanos);
            assertThat(milliseconds % 10).isNotZero();
            assertThat(milliseconds * 1_000_000).isBetween(nanos - 1_500_000, nanos + 500_000);
        }
        assertThat(FramePacer.sleepFor(-20_000_000)).isZero();
    }

    @Test
    void onAMacAHundredPixelsAreOneNotchAsInAPage() {
        double asGlfwReportsThem = 100 * 0.1;
        assertThat(MacScrolling.notches(asGlfwReportsThem, true)).isCloseTo(1, within(1e-9));
        assertThat(MacScrolling.notches(-2.5, false)).isCloseTo(-1, within(1e-9));
    }

    @Test
    void aProcessThatIsStoppedWhileItDrawsRunsItsHooksButNotTheDriversCleanup() throws Exception {
        ChildProcess.Result result = ChildProcess.java(Map.of(), Stopped.class).finish();
        assertThat(result.out()).isEqualTo("tidied\n");
        assertThat(result.err()).isEmpty();
        assertThat(result.status()).isEqualTo(128 + Stopped.SIGTERM);
    }

    /** Has a cleanup that crashes, as NVIDIA's does. The JVM treats this signal like Ctrl+C, which a shell may block. */
    static final class Stopped {
        static final int SIGTERM = 15;

        public static void main(String[] args) throws InterruptedException {
            try (GlContext context = GlContext.headless()) {
                JNI.invokePPI(CLibrary.function("abort"), MemoryUtil.NULL, CLibrary.function("on_exit"));
                Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("tidied")));
                JNI.invokeI(SIGTERM, CLibrary.function("raise"));
                while (true) {
                    context.gl().flush();
                    Thread.sleep(1);
                }
            }
        }
    }
}
