package easel.build.browser;

import easel.common.TemporaryFolder;
import easel.testing.VirtualDesktop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.lwjgl.system.Platform;

/** Firefox and WebKit, on an X server, since neither has WebGL2 without one. Firefox is driven as users' is. */
public final class OtherBrowsers implements AutoCloseable {
    /** Whether to run everything in them, as {@code easel test --all-browsers} asks, and not a quick choice. */
    public static final boolean ALL = Boolean.getBoolean("easel.allBrowsers");

    private final Deque<AutoCloseable> started = new ArrayDeque<>();
    private final Map<String, BrowserTab> tabs = new HashMap<>();
    private Path folder;
    private VirtualDesktop desktop;

    /** A test of one case in one browser. */
    public interface Trial<T> {
        void run(T item, BrowserTab browser, String browserName) throws Exception;
    }

    /** A test for each of the cases in each browser. */
    public <T> Stream<DynamicNode> tests(List<T> cases, Trial<T> trial) {
        return Stream.of("firefox", "webkit")
                .map(name -> DynamicContainer.dynamicContainer(
                        name,
                        cases.stream()
                                .map(item -> DynamicTest.dynamicTest(
                                        name + ": " + item, () -> trial.run(item, tab(name), name)))));
    }

    /** The tab of "firefox" or "webkit", which starts at its first use. */
    public BrowserTab tab(String name) throws IOException, InterruptedException {
        if (desktop == null) {
            folder = own(TemporaryFolder.in(Path.of(System.getProperty("java.io.tmpdir"))))
                    .path();
            desktop = own(new VirtualDesktop(folder));
        }
        if (!tabs.containsKey(name)) {
            Map<String, String> environment = new HashMap<>(desktop.environment());
            environment.put("HOME", folder.toString());
            tabs.put(name, name.equals("firefox") ? own(firefox()) : own(new WebKit(environment)));
        }
        return tabs.get(name);
    }

    private HeadlessBrowser firefox() throws IOException {
        InstalledBrowser firefox = new BrowserPlaces(Platform.get(), System.getenv())
                .all()
                .filter(Files::isExecutable)
                .map(InstalledBrowser::new)
                .filter(browser -> browser.engine() instanceof FirefoxEngine)
                .findFirst()
                .orElseThrow(() -> new AssertionError("There is no Firefox. Install firefox-esr."));
        return new HeadlessBrowser(firefox, List.of(), desktop.environment());
    }

    private <T extends AutoCloseable> T own(T resource) {
        started.push(resource);
        return resource;
    }

    @Override
    public void close() throws Exception {
        while (!started.isEmpty()) {
            started.pop().close();
        }
    }
}
