package easel.build.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.testing.ChildProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HeadlessBrowserTest {
    private static final String STICK = "setTimeout(() => { for (;;); })";

    @Test
    void carriesValuesSurvivesAStuckOrCrashedTabAndLeavesNoProcess() throws Exception {
        List<ProcessHandle> before = ProcessHandle.current().descendants().toList();
        List<ProcessHandle> started;
        try (HeadlessBrowser browser = HeadlessBrowser.start()) {
            Map<String, Object> value = Map.of("a", List.of(1L, 1.5, true, "</é\"\n\u2028" + "x".repeat(200_000)));
            assertThat(browser.evaluate("return await arguments[0] // a comment", value))
                    .isEqualTo(value);
            assertThatThrownBy(() -> browser.evaluate("throw new Error('no')")).hasMessage("Error: no");

            browser.evaluate("window.left = 1;" + STICK);
            browser.newTab();
            assertThat(browser.evaluate("return window.left")).isNull();

            started = ProcessHandle.current()
                    .descendants()
                    .filter(process -> !before.contains(process))
                    .toList();
            assertThatThrownBy(() -> browser.send("Page.crash", Map.of())).isInstanceOf(BrowserException.class);
        }
        assertThat(started).hasSizeGreaterThan(2).noneMatch(BrowserKeeper::isRunning);
    }

    @Test
    void aStuckBrowserAndItsFilesGoWhenEaselIsKilled(@TempDir Path temporary) throws Exception {
        try (ChildProcess easel = ChildProcess.java(Map.of(), Stuck.class, temporary.toString())) {
            ProcessHandle jvm = ProcessHandle.of(Long.parseLong(easel.awaitLine(line -> true)))
                    .orElseThrow();
            List<ProcessHandle> started = jvm.descendants().toList();
            assertThat(temporary).isNotEmptyDirectory();
            jvm.destroyForcibly();
            for (int wait = 0; wait < 600 && started.stream().anyMatch(BrowserKeeper::isRunning); wait++) {
                Thread.sleep(50);
            }
            assertThat(started).hasSizeGreaterThan(2).noneMatch(BrowserKeeper::isRunning);
            assertThat(temporary).isEmptyDirectory();
        }
    }

    static final class Stuck {
        private Stuck() {}

        public static void main(String[] arguments) throws IOException {
            System.setProperty("java.io.tmpdir", arguments[0]);
            HeadlessBrowser browser = HeadlessBrowser.start();
            browser.evaluate(STICK);
            System.out.println(ProcessHandle.current().pid());
            browser.evaluate("for (;;);");
        }
    }
}
