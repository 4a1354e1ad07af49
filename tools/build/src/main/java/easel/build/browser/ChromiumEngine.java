package easel.build.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Chromium, Chrome and Edge, through the Chrome DevTools Protocol. They draw in software, and reach only loopback. */
final class ChromiumEngine implements Engine {
    private static final int LONGEST_FOLDER = 56;

    private String tab = "";
    private volatile String session = "";

    /** The flags that do not depend on who drives it. */
    static List<String> flags() {
        List<String> flags = new ArrayList<>(List.of(
                "--headless",
                "--use-angle=swiftshader",
                "--enable-unsafe-swiftshader",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-quic",
                // Parts of its own window are pages, which take 0.7 s of CPU to load though nobody sees them.
                "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"));
        if ("root".equals(System.getProperty("user.name"))) {
            flags.add("--no-sandbox"); // Chromium's sandbox refuses to run as root.
        }
        return flags;
    }

    @Override
    public List<String> arguments(Path profile) {
        List<String> arguments = flags();
        arguments.addAll(List.of(
                "--user-data-dir=" + profile,
                "--remote-debugging-port=0",
                "--no-startup-window",
                // Only WebGL needs the software GPU. Drawing the window with it takes 1.7 s of CPU at each start.
                "--disable-gpu-compositing",
                "--disable-gpu-rasterization",
                "--disable-extensions",
                "--disable-component-extensions-with-background-pages",
                "--disable-default-apps",
                "--disable-background-timer-throttling",
                "--disable-backgrounding-occluded-windows",
                "--disable-renderer-backgrounding",
                // Else it may ask for the password of the user's keychain.
                "--password-store=basic",
                "--use-mock-keychain",
                // Else, on Windows, it may start itself again in a process that Easel does not know.
                "--do-not-de-elevate",
                "--edge-skip-compat-layer-relaunch"));
        return arguments;
    }

    @Override
    public void prepare(Map<String, String> environment) {
        // With a DISPLAY whose server is gone, even a headless Chromium has no WebGL.
        environment.remove("DISPLAY");
        // It makes a socket in there, whose whole path must fit in 108 bytes. It starts in that same folder.
        environment.computeIfPresent(
                "TMPDIR", (name, folder) -> folder.getBytes(UTF_8).length > LONGEST_FOLDER ? "." : folder);
    }

    @Override
    public Connection connect(URI address) throws InterruptedException {
        return new Connection(
                address,
                event -> event.get("method").getAsString().equals("Inspector.targetCrashed")
                        && event.has("sessionId")
                        && event.get("sessionId").getAsString().equals(session));
    }

    @Override
    public void newTab(Connection browser) {
        String last = tab;
        tab = browser.send("Target.createTarget", Map.of("url", "about:blank"))
                .get("targetId")
                .getAsString();
        session = browser.send("Target.attachToTarget", Map.of("targetId", tab, "flatten", true))
                .get("sessionId")
                .getAsString();
        if (!last.isEmpty()) {
            browser.send("Target.closeTarget", Map.of("targetId", last));
        }
    }

    @Override
    public void navigate(Connection browser, URI page) {
        JsonObject answer = send(browser, "Page.navigate", Map.of("url", page.toString()));
        if (answer.has("errorText")) {
            throw new BrowserException("it could not open " + page + ": " + answer.get("errorText"));
        }
    }

    @Override
    public JsonObject evaluate(Connection browser, String expression) {
        return send(browser, "Runtime.evaluate", Map.of("expression", expression, "awaitPromise", true));
    }

    @Override
    public JsonObject send(Connection browser, String method, Map<String, ?> parameters) {
        return browser.send(Map.of("method", method, "params", parameters, "sessionId", session));
    }
}
