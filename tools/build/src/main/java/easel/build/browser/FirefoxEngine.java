package easel.build.browser;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.lwjgl.system.Platform;

/** Firefox, through WebDriver BiDi. It has no software renderer, and draws with the system's driver. */
final class FirefoxEngine implements Engine {
    /** Firefox adds its own settings for automation to these. */
    private static final String PREFERENCES = """
            user_pref("webgl.force-enabled", true);
            user_pref("network.dns.disabled", true);
            user_pref("network.proxy.type", 0);
            user_pref("network.captive-portal-service.enabled", false);
            user_pref("network.connectivity-service.enabled", false);
            user_pref("browser.shell.checkDefaultBrowser", false);
            user_pref("browser.startup.page", 0);
            user_pref("browser.newtabpage.enabled", false);
            user_pref("browser.newtab.preload", false);
            user_pref("dom.ipc.processPrelaunch.enabled", false);
            user_pref("dom.max_script_run_time", 0);
            """;

    private String tab = "";

    @Override
    public List<String> arguments(Path profile) throws IOException {
        Files.writeString(profile.resolve("user.js"), PREFERENCES);
        List<String> arguments = new ArrayList<>(
                List.of("--headless", "--no-remote", "--profile", profile.toString(), "--remote-debugging-port=0"));
        if (Platform.get() == Platform.WINDOWS) {
            arguments.add("--wait-for-browser"); // Else the first process ends once it has started the others.
        }
        return arguments;
    }

    @Override
    public void prepare(Map<String, String> environment) {
        environment.put("MOZ_CRASHREPORTER_DISABLE", "1");
    }

    @Override
    public Connection connect(URI address) throws InterruptedException {
        // A command for a tab that crashes is answered with an error.
        Connection browser = new Connection(address.resolve("/session"), event -> false);
        browser.send("session.new", Map.of("capabilities", Map.of()));
        return browser;
    }

    @Override
    public void newTab(Connection browser) {
        String last = tab;
        tab = browser.send("browsingContext.create", Map.of("type", "tab"))
                .get("context")
                .getAsString();
        if (!last.isEmpty()) {
            browser.send("browsingContext.close", Map.of("context", last));
        }
    }

    @Override
    public void navigate(Connection browser, URI page) {
        browser.send("browsingContext.navigate", Map.of("context", tab, "url", page.toString(), "wait", "complete"));
    }

    @Override
    public JsonObject evaluate(Connection browser, String expression) {
        return browser.send(
                "script.evaluate",
                Map.of("expression", expression, "awaitPromise", true, "target", Map.of("context", tab)));
    }

    @Override
    public JsonObject send(Connection browser, String method, Map<String, ?> parameters) {
        return browser.send(method, parameters);
    }
}
