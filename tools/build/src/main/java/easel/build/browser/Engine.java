package easel.build.browser;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** All that differs between the kinds of browser: how one is started, and its protocol's words for a few commands. */
interface Engine {
    /** Fills an empty profile folder, and returns the arguments for a headless browser that prints its address. */
    List<String> arguments(Path profile) throws IOException;

    /** Changes the environment that it starts in. */
    void prepare(Map<String, String> environment);

    /** Connects to the address that it printed. */
    Connection connect(URI address) throws InterruptedException;

    /** Opens a blank tab, which the next commands go to, and closes the last one. */
    void newTab(Connection browser);

    /** Goes to a page. It need not have loaded when this returns. */
    void navigate(Connection browser, URI page);

    /** Waits for a promise. Both protocols answer with a {@code result} or with {@code exceptionDetails}. */
    JsonObject evaluate(Connection browser, String expression);

    /** Sends any command of the protocol, for the tab. */
    JsonObject send(Connection browser, String method, Map<String, ?> parameters);
}
