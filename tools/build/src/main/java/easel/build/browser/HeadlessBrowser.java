package easel.build.browser;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.ToNumberPolicy;
import easel.common.Meanwhile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The computer's own browser, with no window and an empty profile. Easel speaks to it directly, with no driver program.
 *
 * <pre>{@code
 * try (HeadlessBrowser browser = HeadlessBrowser.start()) {
 *     Object limit = browser.evaluate(
 *             "return new OffscreenCanvas(1, 1).getContext('webgl2').getParameter(arguments[0])", 0x0D33);
 * }
 * }</pre>
 *
 * <p>It takes about a second to start, and does so in the background: start it first, and then compile the script. Its
 * first use waits, and throws a {@link NoBrowserException} if it cannot run scenes. It ends when this process does.
 */
public final class HeadlessBrowser implements BrowserTab, AutoCloseable {
    /** How long a page may go without answering. */
    static final Duration PATIENCE = Duration.ofMinutes(5);

    private final Gson gson = new GsonBuilder()
            .setObjectToNumberStrategy(ToNumberPolicy.LONG_OR_DOUBLE)
            .create();
    private final Engine engine;
    private final BrowserProcess process;
    private final Meanwhile<Connection> starting;

    HeadlessBrowser(InstalledBrowser installed, List<String> extraArguments, Map<String, String> extraEnvironment)
            throws IOException {
        engine = installed.engine();
        process = new BrowserProcess(installed, engine, extraArguments, extraEnvironment);
        starting = new Meanwhile<>("browser's start", () -> connect(installed));
    }

    /** Starts the one that {@link InstalledBrowser#find} finds, on a blank page. */
    public static HeadlessBrowser start(String... extraArguments) throws IOException {
        return new HeadlessBrowser(InstalledBrowser.find(), List.of(extraArguments), Map.of());
    }

    private Connection connect(InstalledBrowser installed) throws InterruptedException {
        try {
            Connection browser = engine.connect(process.address());
            engine.newTab(browser);
            // This also starts its GPU process, which would otherwise count against a scene's time.
            if (evaluate(browser, "return document.createElement('canvas').getContext('webgl2')?.getError()") == null) {
                throw installed.unusable("has no WebGL2 here. On Linux, Firefox has it only with a display.");
            }
            return browser;
        } catch (BrowserException e) {
            throw installed.unusable("did not start: " + e.getMessage());
        }
    }

    /** Waits until it has started. */
    public void awaitStart() {
        connection();
    }

    private Connection connection() {
        try {
            return starting.get();
        } catch (IOException interrupted) {
            throw new UncheckedIOException(interrupted);
        }
    }

    /** Replaces the tab with a blank one, so that nothing is left of the last page. */
    public void newTab() {
        engine.newTab(connection());
    }

    @Override
    public void open(URI page) {
        engine.navigate(connection(), page);
        evaluate("if (document.readyState != 'complete') await new Promise(done => addEventListener('load', done))");
    }

    @Override
    public @Nullable Object evaluate(String functionBody, Object... arguments) {
        return evaluate(connection(), functionBody, arguments);
    }

    /** Values travel as JSON in a string, since each protocol has a form of its own for anything else. */
    private @Nullable Object evaluate(Connection browser, String functionBody, Object... arguments) {
        JsonObject answer = engine.evaluate(
                browser,
                "(async function () {" + functionBody + "\n})(..." + gson.toJson(arguments) + ").then("
                        + "value => JSON.stringify({ value }), error => JSON.stringify({ error: String(error) }))");
        if (answer.has("exceptionDetails")) {
            throw new BrowserException(answer.get("exceptionDetails").toString());
        }
        Map<?, ?> outcome =
                gson.fromJson(answer.getAsJsonObject("result").get("value").getAsString(), Map.class);
        if (outcome.get("error") instanceof String error) {
            throw new BrowserException(error);
        }
        return outcome.get("value");
    }

    /** Sends a command of the browser's own protocol for the tab: DevTools for Chromium, and BiDi for Firefox. */
    public Map<?, ?> send(String method, Map<String, ?> parameters) {
        return gson.fromJson(engine.send(connection(), method, parameters), Map.class);
    }

    /** Kills it, which also ends a page that is stuck in a loop. */
    @Override
    public void close() {
        starting.close();
        process.close();
    }
}
