package easel.build.browser;

import easel.testing.ChildProcess;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Safari's engine, as WebKitGTK's MiniBrowser. It has no endpoint of its own, so Selenium drives it. */
final class WebKit implements BrowserTab, AutoCloseable {
    private final ChildProcess server;
    private final RemoteWebDriver driver;

    /** The environment must name a display. */
    WebKit(Map<String, String> environment) throws IOException {
        Map<String, Object> options = Map.of("binary", miniBrowser(), "args", List.of("--automation"));
        int port = PortProber.findFreePort();
        server = ChildProcess.start(environment, List.of("WebKitWebDriver", "--host=127.0.0.1", "--port=" + port));
        try {
            PortProber.waitForPortUp(port, 60, TimeUnit.SECONDS);
            driver = new RemoteWebDriver(
                    URI.create("http://127.0.0.1:" + port).toURL(),
                    new ImmutableCapabilities("webkitgtk:browserOptions", options),
                    false);
            driver.manage().timeouts().scriptTimeout(HeadlessBrowser.PATIENCE);
        } catch (RuntimeException e) {
            server.close();
            throw e;
        }
    }

    /** Debian keeps it in a folder that is named for the processor. */
    private static String miniBrowser() throws IOException {
        try (Stream<Path> folders = Files.list(Path.of("/usr/lib"))) {
            return folders.map(folder -> folder.resolve("webkit2gtk-4.1/MiniBrowser"))
                    .filter(Files::isExecutable)
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("There is no MiniBrowser. Install libwebkit2gtk-4.1-0."))
                    .toString();
        }
    }

    @Override
    public void open(URI page) {
        driver.get(page.toString());
    }

    @Override
    public Object evaluate(String functionBody, Object... arguments) {
        return driver.executeScript("return (async function () {" + functionBody + "\n})(...arguments)", arguments);
    }

    @Override
    public void close() {
        server.close();
    }
}
