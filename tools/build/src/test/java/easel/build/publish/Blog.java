package easel.build.publish;

import static easel.testing.Scenes.scene;

import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.SceneBuilder;
import easel.build.browser.Chromium;
import easel.build.script.ScriptCache;
import easel.build.serve.FolderServer;
import easel.testing.Tab;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/**
 * A served site with a demo in a subfolder, and posts that embed it. In each of a page's frames, {@code seen} has what
 * the scene printed last, and {@code contexts} every context that was made.
 */
final class Blog implements AutoCloseable {
    /** What the demo clears to, if its texture was decoded. */
    static final int COLOR = 0xFF336699;

    private static final String SCENE = """
            private final easel.camera.OrbitCamera camera = new easel.camera.OrbitCamera();
            private final boolean decoded;
            private int frames;
            private int downs;
            private float touchX;
            public Demo(Gpu gpu) { decoded = gpu.assets().image("crate.png").rgba()[3] != 0; }
            public void draw(Frame frame) {
                camera.update(frame);
                frame.backbuffer().begin(decoded ? Clear.color(0.2f, 0.4f, 0.6f) : Clear.color(1, 0, 0));
                Input input = frame.input();
                if (input.wasPressed(Key.DOWN)) downs++;
                if (input.touchCount() > 0) touchX = input.touch(0).x();
                if (input.wasPressed(Key.L)) input.lockPointer(true);
                if (input.wasPressed(Key.F)) Framebuffer.describe("glow").color(ColorFormat.RGBA16F).build(frame.gpu());
                if (frames < 0) System.out.println("</script><!--<script>");
                System.out.println("[" + ++frames + "," + frame.time() + "," + camera.position().x() + ","
                        + camera.position().y() + "," + camera.distance() + "," + downs + ","
                        + input.isPointerLocked() + "," + input.isDown(MouseButton.LEFT) + "," + decoded + "," + touchX + "]");
            }""";
    private static final String SPY = """
            window.seen = {};
            console.info = line => {
              const [frames, time, x, y, distance, downs, locked, held, decoded, touchX] = JSON.parse(line);
              seen = { frames, time, x, y, distance, downs, locked, held, decoded, touchX };
            };
            window.contexts = [];
            window.getContext ??= HTMLCanvasElement.prototype.getContext;
            HTMLCanvasElement.prototype.getContext = function (...parameters) {
              contexts.push(getContext.apply(this, parameters));
              return contexts.at(-1);
            };
            window.state = () => document.body?.dataset.state;
            window.holdsContext = () => contexts.some(gl => !gl.isContextLost());""";

    final Tab tab;
    final Page page;
    private final Path root;
    private final FolderServer server;
    private final Object spy;

    Blog(Path root, Chromium chromium) throws IOException {
        this.root = root;
        BuiltScene scene = new SceneBuilder(Checkout.locate(), System.err::println)
                .build(scene(root.resolve("scene"), SCENE).toString());
        page = WebExport.page(scene, Duration.ofMinutes(1), new ScriptCache(), System.err::println);
        new OutputFolder(root.resolve("host/blog")).replaceWith(page.inSite("my demos/demo"));
        server = FolderServer.start(root.resolve("host"));
        tab = new Tab(chromium);
        spy = tab.atEveryLoad(SPY);
    }

    URI demo() {
        return server.address().resolve("blog/my%20demos/demo/");
    }

    /** Opens a post whose body has the snippet in place of each DEMO. */
    void openPost(String body) throws IOException {
        openPost(body, server.address());
    }

    void openPost(String body, URI host) throws IOException {
        Files.writeString(
                root.resolve("host/post.html"),
                "<!DOCTYPE html><meta name=viewport content='width=device-width'><link rel=icon href=data:,>"
                        + "<body style='margin: 0'>"
                        + body.replace("DEMO", page.iframe(demo().toString())));
        tab.chromium().open(host.resolve("post.html"));
        tab.chromium().evaluate("window.printed = []; window.demos = Array.from(window)");
    }

    /** The same server under a name that the browser takes for another site. */
    URI otherSite() {
        return URI.create("http://localhost:" + server.address().getPort() + "/");
    }

    @Override
    public void close() {
        tab.noLongerAtEveryLoad(spy);
        tab.chromium().open(URI.create("about:blank"));
        server.close();
    }
}
