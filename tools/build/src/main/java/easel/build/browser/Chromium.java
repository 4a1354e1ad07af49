package easel.build.browser;

import easel.build.BuildException;
import easel.common.TemporaryFolder;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.http.ClientConfig;

/**
 * A headless Chromium with WebGL2 on its software renderer, an empty profile, and no network but loopback.
 *
 * <pre>{@code
 * try (Chromium chromium = Chromium.start()) {
 *     Object limit = chromium.evaluate(
 *             "return new OffscreenCanvas(1, 1).getContext('webgl2').getParameter(arguments[0])", 0x0D33);
 * }
 * }</pre>
 *
 * <p>Starting takes about a second, so share one among many pages. It also ends when the JVM does.
 */
public final class Chromium implements AutoCloseable {
    /** How long a page may go without answering. */
    static final Duration PATIENCE = Duration.ofMinutes(5);

    private static final List<String> FLAGS = List.of(
            "--headless",
            "--use-angle=swiftshader",
            "--enable-unsafe-swiftshader",
            "--remote-debugging-pipe",
            "--disable-dev-shm-usage",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-quic",
            "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost");

    // Held here because a logger's level is forgotten once nothing refers to it.
    private final Logger seleniumLog = Logger.getLogger("org.openqa.selenium");
    // Chromium leaves files in the temporary folder, so it gets one of its own.
    private final TemporaryFolder temporary = TemporaryFolder.in(Path.of(System.getProperty("java.io.tmpdir")));
    private final ChromeDriverService service;
    private final ChromeDriver driver;
    private final Thread stopAtExit = new Thread(this::stop);

    private Chromium(BrowserPrograms programs, List<String> extraFlags) {
        seleniumLog.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions();
        options.setBinary(programs.browser().toFile());
        options.addArguments(FLAGS);
        options.addArguments(extraFlags);
        options.setScriptTimeout(PATIENCE);
        options.setCapability(ChromeOptions.LOGGING_PREFS, Map.of(LogType.BROWSER, "ALL"));
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox"); // Chromium's sandbox refuses to run as root.
        }
        service = new ChromeDriverService.Builder()
                .usingDriverExecutable(programs.driver().toFile())
                // With a DISPLAY whose server is gone, even a headless Chromium has no WebGL.
                .withEnvironment(Map.of("TMPDIR", temporary.path().toString(), "DISPLAY", ""))
                .build();
        try {
            driver = new ChromeDriver(
                    service, options, ClientConfig.defaultConfig().readTimeout(PATIENCE.plusSeconds(5)));
        } catch (WebDriverException e) {
            stop();
            throw new BuildException("Could not start " + programs.browser() + " with " + programs.driver() + ":\n"
                    + e.getRawMessage() + "\nTry: check with --version that both run, and are of the same version.");
        }
        Runtime.getRuntime().addShutdownHook(stopAtExit);
    }

    /**
     * Starts the browser that {@link BrowserPrograms#find} finds, on a blank page.
     *
     * @throws BuildException that says what to do, if it is missing or does not start
     */
    public static Chromium start(String... extraFlags) {
        return new Chromium(BrowserPrograms.find(System.getenv()), List.of(extraFlags));
    }

    /** Goes to a page, and waits for it to load. */
    public void open(URI page) {
        driver.get(page.toString());
    }

    /**
     * Runs the body of a JavaScript function in the page, and waits for the promise if it returns one. Arguments and
     * the result are strings, numbers (whole ones come back as {@code Long}), booleans, lists and maps.
     */
    public @Nullable Object evaluate(String functionBody, Object... arguments) {
        return driver.executeScript(functionBody, arguments);
    }

    /** What pages have written to the console since the last call, the browser's own complaints included. */
    public List<LogEntry> console() {
        return driver.manage().logs().get(LogType.BROWSER).getAll();
    }

    /** Selenium's view of the browser, for input, screenshots and DevTools commands. */
    public ChromeDriver driver() {
        return driver;
    }

    @Override
    public void close() {
        if (Runtime.getRuntime().removeShutdownHook(stopAtExit)) {
            stop();
        }
    }

    /** Stops the service, not the session: that also ends a page that is stuck in a loop. */
    private void stop() {
        service.stop();
        temporary.close();
    }
}
