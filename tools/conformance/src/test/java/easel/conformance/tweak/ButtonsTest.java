package easel.conformance.tweak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.SceneRunner;
import easel.build.BuiltScene;
import easel.build.browser.Chromium;
import easel.build.publish.OutputFolder;
import easel.build.publish.Page;
import easel.build.script.Flavor;
import easel.build.script.ScriptCache;
import easel.build.script.ScriptRecipe;
import easel.camera.Camera;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.desktop.SceneLoader;
import easel.input.Key;
import easel.testing.Scenes;
import easel.testing.SharedChromium;
import easel.testing.Tab;
import easel.tweak.Control;
import easel.tweak.Inspector;
import easel.tweak.SceneState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.By;

/** Methods marked {@code @Tweak}, and putting the camera back. */
@ExtendWith(SharedChromium.class)
class ButtonsTest {
    /** Red counts what the buttons add, and green is the camera's distance. */
    private static final String SCENE = """
            int red;
            @Tweak boolean add;
            class Base { @Tweak private void hidden() { red += 2; } @Tweak void shared() { red += 100; } }
            final class Lamp extends Base { @Override void shared() { red += 4; } }
            record Paint(@Tweak org.joml.Vector2f mix) {}
            final Lamp lamp = new Lamp();
            final Paint paint = new Paint(new org.joml.Vector2f());
            final easel.camera.OrbitCamera camera = new easel.camera.OrbitCamera().distance(10);
            final Gpu gpu;
            public Demo(Gpu gpu) { this.gpu = gpu; gpu.silence(Rule.BLANK_FRAME); }
            @Tweak private void add() { red += gpu.assets().text("one.txt").length(); }
            @Tweak public void stepBack() { camera.distance(50); }
            @Tweak void fail() { throw new IllegalStateException("on purpose"); }
            public void draw(Frame frame) {
                camera.update(frame);
                frame.backbuffer().begin(Clear.color(red / 255f, camera.distance() / 255, 0));
            }""";

    @TempDir
    static Path root;

    private static BuiltScene scene;

    @BeforeAll
    static void build() throws IOException {
        Path folder = Scenes.scene(root.resolve("scene"), SCENE);
        Files.writeString(folder.resolve("one.txt"), "1");
        scene = Swatches.build(folder);
    }

    @Test
    void eachPressCallsItsMethodOnceInTheNextFrame() throws IOException {
        try (GlContext context = GlContext.headless();
                SceneRunner runner = start(context)) {
            Inspector inspector = Inspector.of(runner);
            assertThat(inspector.controls())
                    .extracting(Control::name)
                    .containsExactly("add", "add()", "fail", "stepBack", "lamp.hidden", "lamp.shared", "paint.mix");
            inspector.setPaused(true);
            for (int place : new int[] {1, 1, 4, 5}) {
                inspector.controls().get(place).setText(Control.PRESS);
            }
            inspector.resetAll();
            assertThat(redInNextFrame(runner)).isEqualTo(8);
            assertThat(inspector.textToSave().lines()).allMatch(line -> line.startsWith("#"));
            assertThat(inspector.controls().get(2).setText("1")).contains("is a button");

            inspector.controls().get(2).setText(Control.PRESS);
            assertThatThrownBy(() -> redInNextFrame(runner)).hasMessage("on purpose");
            assertThat(redInNextFrame(runner)).isEqualTo(8);
        }
    }

    @Test
    void theHomeKeyGoesBackToTheCodesCameraEvenAfterAReload() throws IOException {
        try (GlContext context = GlContext.headless()) {
            String state;
            try (SceneRunner old = start(context)) {
                Inspector.of(old).controls().get(3).setText(Control.PRESS);
                redInNextFrame(old);
                state = SceneState.capture(old);
            }
            try (SceneRunner runner = start(context)) {
                SceneState.restore(runner, state);
                Camera camera = Inspector.of(runner).cameras().get("camera");
                redInNextFrame(runner);
                assertThat(camera.position().z()).isEqualTo(50);
                runner.input().key(Key.HOME, true);
                redInNextFrame(runner);
                assertThat(camera.position().z()).isEqualTo(10);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"DEVELOPMENT", "PUBLISHED"})
    void aPageHasTheButtons(Flavor flavor, Chromium chromium) throws IOException {
        Page page =
                new Page("Buttons", new ScriptCache().get(ScriptRecipe.page(scene, flavor)), scene.manifest(), null);
        Path site = root.resolve(flavor.name());
        new OutputFolder(site).replaceWith(page.asSingleFile());
        Tab tab = new Tab(chromium);
        tab.open(site.resolve("index.html").toUri());
        assertThat(colorAfter(tab, "Tweaks", "add()", "hidden", "shared", "step back"))
                .isEqualTo(0x073200);
        assertThat(colorAfter(tab, "Reset camera")).isEqualTo(0x070A00);
        colorAfter(tab, "fail");
        assertThat(tab.failure()).contains("on purpose");
    }

    @Test
    void aMethodThatCannotBeAButtonFailsTheBuildAtItsLine() throws IOException {
        Path folder = Scenes.scene(root.resolve("broken"), """
                @Tweak void spawn(int count) {}
                @Tweak float getSpeed() { return 1; }
                @Tweak static void shared() {}
                @Tweak(max = 1) void ranged() {}
                interface Toy { @Tweak default void play() {} }
                public Demo(Gpu gpu) {}
                public void draw(Frame frame) {}""");
        assertThatThrownBy(() -> Swatches.build(folder))
                .hasMessageContainingAll(
                        "Demo.java:2: error: @Tweak method spawn has parameters",
                        "Demo.java:3: error: @Tweak method getSpeed returns a value",
                        "Demo.java:4: error: @Tweak method shared is static",
                        "Demo.java:5: error: @Tweak method ranged is a button",
                        "Demo.java:6: error: @Tweak method play is in an interface");
    }

    private static SceneRunner start(GlContext context) throws IOException {
        DesktopBackend backend = new DesktopBackend(context, scene.manifest(), hint -> {});
        return new SceneRunner(backend, SceneLoader.load(scene.classes(), scene.className()), 4, 4);
    }

    private static int redInNextFrame(SceneRunner runner) {
        runner.frame(SceneRunner.STEP, 4, 4);
        return runner.screenshot().channel(0, 0, 0);
    }

    private static int colorAfter(Tab tab, String... buttons) throws IOException {
        for (String text : buttons) {
            String path = "//*[(self::button or self::summary) and .='" + text + "']";
            tab.await("document.evaluate(arguments[0], document).iterateNext()", path);
            tab.chromium().driver().findElement(By.xpath(path)).click();
        }
        tab.chromium().evaluate("for (const frame of [1, 2]) await new Promise(requestAnimationFrame)");
        return tab.screenshot().getRGB(5, 5) & 0xFFFFFF;
    }
}
