package easel.web;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.interop.Async;
import org.teavm.interop.AsyncCallback;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSByRef;
import org.teavm.jso.JSExceptions;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;

/** What a {@link BrowserProgram} can do: make backends, wait for frames, and reply to the JVM. */
public final class Browser {
    private final Shell shell = shell();
    private final List<String> arguments;

    private Browser(String[] arguments) {
        this.arguments = Arrays.asList(arguments);
    }

    /** The entry point of a compiled program, which {@code program.js} calls once for each run. */
    public static void main(String[] arguments) {
        Browser browser = new Browser(arguments);
        try {
            Entry.newProgram().run(browser);
        } catch (Throwable failure) {
            browser.shell.fail(browser.report(failure));
        }
    }

    /** What the JVM passed for this run. */
    public List<String> arguments() {
        return arguments;
    }

    /** A new context on a canvas of this size, with the whole manifest as its assets. Close it when done. */
    public WebBackend newBackend(int width, int height) {
        return newBackend(width, height, "");
    }

    /** The same, but its assets are those whose names start with a prefix such as {@code "cubes/"}, without it. */
    public WebBackend newBackend(int width, int height, String assetPrefix) {
        return new WebBackend(shell.newSurface(width, height, assetPrefix));
    }

    /**
     * Waits for the browser's next frame; query results arrive only across this. Do not call it from inside a scene,
     * and keep it out of timed code: TeaVM makes every method that can reach it resumable, and slower.
     */
    public void nextFrame() {
        awaitFrame();
    }

    /** Hands text to the JVM when the run ends. */
    public void reply(String name, String text) {
        shell.reply(name, text);
    }

    /** Hands a copy of these bytes to the JVM when the run ends. */
    public void reply(String name, byte[] bytes) {
        shell.reply(name, bytes);
    }

    /** The scene's line on which something was thrown, as in a stack trace; null in a published build. */
    public @Nullable String sceneLine(Throwable failure) {
        return shell.sceneLine(JSExceptions.getJSException(failure));
    }

    /** The text that a page would show for a failure. */
    public String report(Throwable failure) {
        return Failures.report(failure, sceneLine(failure));
    }

    @Async
    private static native void awaitFrame();

    @SuppressWarnings({"UnusedMethod", "NullAway"}) // TeaVM's body for the method above, which has no result.
    private static void awaitFrame(AsyncCallback<Void> callback) {
        Window.requestAnimationFrame(time -> callback.complete(null));
    }

    @JSBody(script = "return easelProgram;")
    private static native Shell shell();

    /** The functions of {@code program.js}. */
    private interface Shell extends JSObject {
        Surface newSurface(int width, int height, String assetPrefix);

        void reply(String name, String text);

        void reply(String name, @JSByRef byte[] bytes);

        void fail(String report);

        @Nullable
        String sceneLine(JSObject error);
    }
}
