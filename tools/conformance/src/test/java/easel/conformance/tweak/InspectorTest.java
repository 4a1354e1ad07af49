package easel.conformance.tweak;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import easel.Frame;
import easel.Scene;
import easel.SceneRunner;
import easel.assets.Image;
import easel.build.BuiltScene;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.desktop.SavedValues;
import easel.desktop.SceneLoader;
import easel.script.Ease;
import easel.script.Scripts;
import easel.script.Sequence;
import easel.script.Signal;
import easel.script.StateMachine;
import easel.testing.Scenes;
import easel.tweak.Attached;
import easel.tweak.Control;
import easel.tweak.Inspector;
import easel.tweak.SceneState;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The inspector's model on a real context. */
class InspectorTest {
    private static final int WIDTH = 180;

    private static BuiltScene scene;
    private static GlContext context;

    @TempDir
    Path saveFolder;

    private final List<String> hints = new ArrayList<>();
    private SceneRunner runner;
    private Inspector inspector;

    @BeforeAll
    static void build(@TempDir Path folder) throws IOException {
        scene = Swatches.build(Swatches.copyTo(folder));
        context = GlContext.headless();
    }

    @AfterAll
    static void closeContext() {
        context.close();
    }

    @AfterEach
    void closeScene() {
        if (runner != null) {
            runner.close();
        }
    }

    private void start(Path... files) throws IOException {
        closeScene();
        Map<String, Path> manifest = new TreeMap<>(scene.manifest());
        for (Path file : files) {
            manifest.put(file.getFileName().toString(), file);
        }
        DesktopBackend backend = new DesktopBackend(context, manifest, hints::add);
        runner = new SceneRunner(backend, SceneLoader.load(scene.classes(), scene.className()), WIDTH, 20);
        inspector = Inspector.of(runner);
    }

    private Control control(String name) {
        return inspector.controls().stream()
                .filter(one -> one.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** The color of a stripe in the next frame. */
    private List<Integer> next(int stripe) {
        runner.frame(SceneRunner.STEP, WIDTH, 20);
        return color(runner.screenshot(), Swatches.middleOf(stripe, WIDTH));
    }

    private static List<Integer> color(Image image, int x) {
        return List.of(image.channel(x, 0, 0), image.channel(x, 0, 1), image.channel(x, 0, 2));
    }

    @Test
    void annotatedUniformsHaveDefaultsAndEachMaterialItsOwnValues() throws IOException {
        start();
        assertThat(List.of(next(Swatches.PIPELINE), next(Swatches.DULL))).containsOnly(List.of(102, 51, 0));
        assertThat(next(Swatches.BRIGHT).get(0)).isEqualTo(255);
        assertThat(control("bright.gain").get(0)).isEqualTo(1);

        control("plain.gain").set(0, 0.8);
        control("bright.swapped").set(0, 1);
        assertThat(next(Swatches.PIPELINE)).containsExactly(204, 102, 0);
        assertThat(next(Swatches.BRIGHT).get(2)).isEqualTo(255);
        assertThat(next(Swatches.DULL)).containsExactly(102, 51, 0);
        inspector.resetAll();
        assertThat(next(Swatches.PIPELINE)).containsExactly(102, 51, 0);
        assertThat(next(Swatches.BRIGHT).get(2)).isZero();
    }

    @Test
    void aSamplerNamesItsTextureAndCanTakeAPlainOne() throws IOException {
        start();
        assertThat(control("plain.detail").choices()).containsExactly("white", "black", "gray", "normal");
        control("bright.detail").setText("normal");
        control("plain.detail").setText("black");
        assertThat(next(Swatches.BRIGHT)).containsExactly(128, 64, 0);
        assertThat(next(Swatches.DULL)).containsExactly(102, 51, 0);
        assertThat(next(Swatches.PIPELINE)).containsExactly(0, 0, 0);
        assertThat(inspector.textToSave())
                .contains("bright.detail = normal", "plain.detail = black")
                .doesNotContain("dull");
        inspector.resetAll();
        assertThat(next(Swatches.BRIGHT).get(0)).isEqualTo(255);
        assertThat(next(Swatches.PIPELINE)).containsExactly(102, 51, 0);
    }

    @Test
    void aPausedSceneStillShowsTweaksAndStepsExactly() throws IOException {
        start();
        assertThat(next(Swatches.CLOCK).get(0)).isEqualTo(1);
        inspector.setPaused(true);
        control("count").set(0, 99);
        assertThat(next(Swatches.NUMBERS)).containsExactly(51, 99, 0);
        inspector.step();
        runner.frame(0.2, WIDTH, 20);
        assertThat(next(Swatches.CLOCK).get(0)).isEqualTo(2);
        assertThat(inspector.frameMilliseconds(1)).isEqualTo(200);
    }

    @Test
    void theStateCarriesIntoAFreshScene() throws IOException {
        start();
        runner.frame(0, WIDTH, 20);
        runner.input().wheel(-10);
        runner.frame(0.25, WIDTH, 20);
        control("dull.gain").set(0, 0.2);
        control("lights[1].power").set(0, 1);
        control("caption").setText("a\nb # \"c\"");
        inspector.setPaused(true);
        List<Integer> stripes = List.of(Swatches.OFFSET, Swatches.CLOCK, Swatches.HELD, Swatches.DULL);
        List<List<Integer>> before = stripes.stream().map(this::next).toList();
        assertThat(before.get(0).get(2)).as("the camera's distance").isEqualTo(14);
        String state = SceneState.capture(runner);

        start();
        SceneState.restore(runner, state);
        assertThat(stripes.stream().map(this::next)).isEqualTo(before);
        assertThat(control("caption").text()).isEqualTo("a\nb # \"c\"");
        assertThat(SceneState.capture(runner)).isEqualTo(state);
    }

    @Test
    void picturesShowEachAttachmentAndLeaveTheSceneAsItWas() throws IOException {
        start();
        inspector.setPaused(true);
        next(0);
        byte[] before = runner.screenshot().rgba();
        List<Attached> attachments = inspector.attachments();
        assertThat(attachments)
                .map(attachment -> attachment.name() + " " + color(inspector.picture(attachment, 90), 1))
                .containsExactly(
                        "backbuffer: color 0 [51, 10, 0]",
                        "backbuffer: depth [255, 255, 255]",
                        "backbuffer: stencil [0, 0, 0]",
                        "<i>side</i>: color 0 [0, 255, 51]",
                        "deep: color 0 [137, 0, 255]",
                        "deep: color 1 [137, 0, 255]",
                        "deep: depth [255, 255, 255]",
                        "deep: stencil [0, 0, 0]",
                        "deep resolved: color 0 [137, 0, 255]",
                        "deep resolved: color 1 [137, 0, 255]",
                        "ids: color 0 [0, 0, 0]");
        assertThat(inspector.picture(attachments.get(0), 90).width()).isEqualTo(90);
        next(0);
        assertThat(runner.screenshot().rgba()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void savingKeepsAHandWrittenFileAsItWasWritten(String name) throws IOException {
        Charset encoding = Charset.forName(name);
        String byHand = "\uFEFF# Zoë's\r\ncount = 200\r\ncoutn = 1\r\n";
        Path file = Files.writeString(saveFolder.resolve("Tweaks.TXT"), byHand, encoding);
        start(file);
        assertThat(next(Swatches.NUMBERS)).containsExactly(51, 200, 0);
        next(0);
        assertThat(hints)
                .singleElement()
                .asString()
                .contains(":3: there is no tweak \"coutn\". Did you mean \"count\"?");

        control("lit").set(0, 1);
        assertThat(SavedValues.save(inspector, saveFolder)).isEqualTo(file);
        assertThat(Files.readString(file, encoding)).isEqualTo(byHand + "lit = true\r\n");
        assertThat(saveFolder.toFile().list()).containsExactly("Tweaks.TXT");
    }

    @Test
    void aFileThatCannotBeReadIsNotReplaced() throws IOException {
        start();
        Path file = Files.writeString(saveFolder.resolve(Inspector.FILE), "# café\n", ISO_8859_1);
        assertThatThrownBy(() -> SavedValues.save(inspector, saveFolder)).hasMessageContaining("not in UTF-8");
        assertThat(Files.readString(file, ISO_8859_1)).isEqualTo("# café\n");
    }

    @Test
    void aTweakThatCannotWorkFailsTheBuildAtItsLine() throws IOException {
        Path folder = Scenes.scene(saveFolder, """
                @Tweak double wide;
                @Tweak static float shared;
                @Tweak final int fixed = 1;
                @Tweak(color = true) float gray;
                @Tweak(min = 2, max = 1) float upsideDown;
                public Demo(Gpu gpu) {}
                public void draw(Frame frame) {}""");
        assertThatThrownBy(() -> Swatches.build(folder))
                .hasMessageContainingAll(
                        "Demo.java:2: error: @Tweak field wide is of type double",
                        "Demo.java:3: error: @Tweak field shared is static",
                        "Demo.java:4: error: @Tweak field fixed is final",
                        "Demo.java:5: error: @Tweak field gray has color = true",
                        "Demo.java:6: error: @Tweak field upsideDown has min = 2.0 and max = 1.0");
    }

    @Test
    void aDefaultTextureComesFromTheSharedAssets() throws IOException {
        Path shader = Swatches.copyTo(saveFolder).resolve("swatch.frag");
        Files.writeString(
                shader, Files.readString(shader).replace("default = white", "default = \"crate.png\", color = true"));
        BuiltScene textured = Swatches.build(saveFolder);
        DesktopBackend backend = new DesktopBackend(context, textured.manifest(), hints::add);
        runner = new SceneRunner(backend, SceneLoader.load(textured.classes(), textured.className()), WIDTH, 20);
        inspector = Inspector.of(runner);
        assertThat(next(Swatches.BRIGHT).get(0)).isBetween(10, 200);
        assertThat(control("bright.detail").text()).isEqualTo("crate.png");
    }

    @Test
    void readingControlsAllocatesNothing() throws IOException {
        start();
        assertThat(leastBytes(() -> {
                    for (int i = 0; i < inspector.controls().size(); i++) {
                        Control control = inspector.controls().get(i);
                        for (int part = 0; part < control.size(); part++) {
                            control.get(part);
                        }
                    }
                }))
                .isZero();
    }

    @Test
    void scriptsAllocateNothingAndFollowTheClock() {
        Scripts scripts = new Scripts();
        Signal<Thread.State> signal = new Signal<>();
        int[] heard = {0};
        signal.connect(state -> heard[0]++);
        scripts.attach(
                "sequence",
                new Sequence()
                        .tween(0.05f, Ease.IN_OUT, 0, 1, value -> {})
                        .run(() -> signal.emit(Thread.State.NEW))
                        .loop());
        scripts.attach(
                "machine", new StateMachine<>(Thread.State.NEW).after(Thread.State.NEW, 0.05f, Thread.State.NEW));
        Scene scripted = new Scene() {
            @Override
            public void update(Frame frame) {
                scripts.fixedUpdate(frame);
            }

            @Override
            public void draw(Frame frame) {
                scripts.update(frame);
            }
        };
        runner = new SceneRunner(new DesktopBackend(context, Map.of(), hints::add), gpu -> scripted, 8, 8);
        assertThat(leastBytes(() -> runner.frame(SceneRunner.STEP, 8, 8))).isZero();
        runner.setPaused(true);
        runner.frame(0.25, 8, 8);
        assertThat(heard[0]).isEqualTo(20);
    }

    /** Of six rounds of ten runs, which leaves out what the JVM allocates as it warms up. */
    private static long leastBytes(Runnable work) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 6; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int run = 0; run < 10; run++) {
                work.run();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
