package easel.build.browser;

import easel.build.BuildException;
import easel.common.TemporaryFolder;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.os.ExecutableFinder;
import org.openqa.selenium.remote.http.ClientConfig;

/**
 * A Chromium like that of {@link HeadlessBrowser}, but driven by Selenium, for tests that click, type and read the
 * console. Starting takes about a second, so share one among many pages. It also ends when the JVM does.
 */
public final class Chromium implements BrowserTab, AutoCloseable {
    private static final Duration PATIENCE = HeadlessBrowser.PATIENCE;

    // Held here because a logger's level is forgotten once nothing refers to it.
    private final Logger seleniumLog = Logger.getLogger("org.openqa.selenium");
    // Chromium leaves files in the temporary folder, so it gets one of its own.
    private final TemporaryFolder temporary = TemporaryFolder.in(Path.of(System.getProperty("java.io.tmpdir")));
    private final ChromeDriverService service;
    private final ChromeDriver driver;
    private final Thread stopAtExit = new Thread(this::stop);

    private Chromium(Path program, File driverProgram, List<String> extraFlags) {
        seleniumLog.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions();
        options.setBinary(program.toFile());
        options.addArguments(ChromiumEngine.flags());
        options.addArguments("--remote-debugging-pipe");
        options.addArguments(extraFlags);
        options.setScriptTimeout(PATIENCE);
        options.setCapability(ChromeOptions.LOGGING_PREFS, Map.of(LogType.BROWSER, "ALL"));
        service = new ChromeDriverService.Builder()
                .usingDriverExecutable(driverProgram)
                // With a DISPLAY whose server is gone, even a headless Chromium has no WebGL.
                .withEnvironment(Map.of("TMPDIR", temporary.path().toString(), "DISPLAY", ""))
                .build();
        try {
            driver = new ChromeDriver(
                    service, options, ClientConfig.defaultConfig().readTimeout(PATIENCE.plusSeconds(5)));
        } catch (WebDriverException e) {
            stop();
            throw new BuildException("Could not start " + program + " with " + driverProgram + ":\n" + e.getRawMessage()
                    + "\nTry: check with --version that both run, and are of the same version.");
        }
        Runtime.getRuntime().addShutdownHook(stopAtExit);
    }

    /** Starts the browser that Easel finds, with the driver that is on the PATH or that EASEL_CHROMEDRIVER names. */
    public static Chromium start(String... extraFlags) {
        String driver = new ExecutableFinder().find(System.getenv().getOrDefault("EASEL_CHROMEDRIVER", "chromedriver"));
        Objects.requireNonNull(driver, "The tests need chromedriver, which \"easel test\" installs.");
        return new Chromium(InstalledBrowser.find().program(), new File(driver), List.of(extraFlags));
    }

    @Override
    public void open(URI page) {
        driver.get(page.toString());
    }

    @Override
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
