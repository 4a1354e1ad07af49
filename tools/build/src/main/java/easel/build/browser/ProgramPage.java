package easel.build.browser;

import com.google.common.io.ByteSource;
import easel.build.BuildException;
import easel.build.publish.Page;
import easel.build.script.Flavor;
import easel.build.script.Script;
import easel.build.serve.FolderServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Runs portable Java in a browser: any number of scenes from one compile. Write an {@code easel.web.BrowserProgram}:
 *
 * <pre>{@code
 * public final class Gallery implements BrowserProgram {
 *     public void run(Browser browser) {
 *         String name = browser.arguments().get(0);
 *         try (WebBackend backend = browser.newBackend(64, 64);
 *                 SceneRunner runner = new SceneRunner(backend, SCENES.get(name), 64, 64)) {
 *             runner.frame(1.0 / 60, 64, 64);
 *             browser.nextFrame();
 *             backend.checkDriver();
 *             browser.reply("pixels", runner.screenshot().rgba());
 *         } catch (EaselException mistake) {
 *             browser.reply("error", browser.report(mistake));
 *         }
 *     }
 * }
 * }</pre>
 *
 * <p>Then compile it once, and run it as often as you like. Static fields last from one run to the next.
 *
 * <pre>{@code
 * List<Path> classPath = List.of(Checkout.codeOf(Gallery.class));
 * Script script = new ScriptCache().get(ScriptRecipe.program(Gallery.class.getName(), classPath, Flavor.DEVELOPMENT));
 * try (HeadlessBrowser browser = HeadlessBrowser.start();
 *         ProgramPage page = ProgramPage.open(browser, script, manifest)) {
 *     byte[] pixels = page.run("cubes").bytes("pixels");
 * }
 * }</pre>
 *
 * <p>Time things in a {@link Flavor#PUBLISHED} script. To give each scene assets of its own, put a prefix on their
 * names in the manifest and pass it to {@code newBackend}. What the program prints goes to the browser's console.
 */
public final class ProgramPage implements AutoCloseable {
    private final BrowserTab browser;
    private final FolderServer server;
    /** The address alone does not tell, since an earlier page may have had the same port. */
    private boolean opened;

    private ProgramPage(BrowserTab browser, FolderServer server) {
        this.browser = browser;
        this.server = server;
    }

    /** Serves a program and its assets. It takes over the browser's one tab whenever it runs. */
    public static ProgramPage open(BrowserTab browser, Script script, Map<String, Path> manifest) throws IOException {
        return serving(browser, script, Page.files("Easel", script, manifest));
    }

    /** The same for any page that answers as {@code program.js} does. */
    static ProgramPage serving(BrowserTab browser, Script script, Map<String, ByteSource> files) throws IOException {
        return new ProgramPage(browser, FolderServer.start(script.folder(), 0, files));
    }

    /**
     * Runs the program once, for as long as it keeps waiting for frames.
     *
     * @throws BuildException with the text that a page would show, if the program throws, and if the browser fails
     */
    @SuppressWarnings("unchecked") // The shapes are those of the outcome in program.js.
    public Replies run(String... arguments) {
        Map<String, Object> outcome = null;
        try {
            if (!opened || !server.address().toString().equals(browser.evaluate("return location.href"))) {
                browser.open(server.address());
                opened = true;
            }
            browser.evaluate("easelProgram.start(arguments[0])", List.of(arguments));
            while (outcome == null) {
                outcome = (Map<String, Object>) browser.evaluate("return easelProgram.poll()");
            }
        } catch (BrowserException e) {
            throw new BrowserException("The browser crashed or got stuck: " + e.getMessage()
                    + ".\nTry: look for an endless loop, or a very large array or texture.");
        }
        if (outcome.get("failure") instanceof String report) {
            throw new BuildException(report);
        }
        return new Replies(
                (Map<String, String>) Objects.requireNonNull(outcome.get("texts")),
                (Map<String, String>) Objects.requireNonNull(outcome.get("bytes")),
                (List<String>) Objects.requireNonNull(outcome.get("hints")));
    }

    @Override
    public void close() {
        server.close();
    }
}
