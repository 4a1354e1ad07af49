package easel.build.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.build.BuildException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChromiumTest {
    @Test
    void hasWebGl2AndLeavesNoProcessBehindEvenWhenStuck() throws Exception {
        List<ProcessHandle> before = ProcessHandle.current().descendants().toList();
        List<ProcessHandle> started;
        try (Chromium chromium = Chromium.start()) {
            assertThat(chromium.evaluate(
                            "return Promise.resolve(String(new OffscreenCanvas(1, 1).getContext('webgl2')))"))
                    .isEqualTo("[object WebGL2RenderingContext]");
            started = ProcessHandle.current()
                    .descendants()
                    .filter(process -> !before.contains(process))
                    .toList();
            chromium.evaluate("setTimeout(() => { for (;;); }, 100)");
            Thread.sleep(300);
        }
        assertThat(started).hasSizeGreaterThan(1);
        for (ProcessHandle process : started) {
            process.onExit().get(20, TimeUnit.SECONDS);
        }
    }

    @Test
    void saysHowToGetAMissingBrowser(@TempDir Path empty) {
        assertThatThrownBy(() -> BrowserPrograms.find(Map.of("PATH", empty.toString())))
                .isInstanceOf(BuildException.class)
                .hasMessageContainingAll("needs Chromium", "apt install chromium chromium-driver", "EASEL_CHROMIUM");
        assertThatThrownBy(() -> BrowserPrograms.find(Map.of("EASEL_CHROMIUM", "no-such-program")))
                .hasMessageContaining("EASEL_CHROMIUM names no-such-program");
    }
}
