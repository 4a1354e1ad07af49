package easel.cli;

import static easel.testing.Colors.color;
import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.Image;
import easel.build.Checkout;
import easel.build.SceneBuilder;
import easel.testing.ChildProcess;
import easel.testing.ChildProcess.Result;
import easel.testing.Commands;
import easel.testing.Mesa;
import easel.testing.Scenes;
import easel.testing.VirtualDesktop;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The inspector and the console in {@code easel run}, worked with real keys and a real mouse. */
class OverlayTest {
    /** Shows each tweak as the color of a stripe, and prints the input that it sees. */
    private static final String STRIPES = """
            private enum Mode { DARK, DIM, BRIGHT }
            @Tweak(min = 0, max = 1) private float redLevel = 0.2f;
            @Tweak private int count = 10;
            @Tweak private boolean lit;
            @Tweak private String word = "a";
            @Tweak(min = 0, max = 1) private final org.joml.Vector2f pair = new org.joml.Vector2f();
            @Tweak(color = true) private final org.joml.Vector3f tint = new org.joml.Vector3f(1, 0, 0);
            @Tweak private Mode mode = Mode.DARK;
            private final Gl gl; private int updates; private boolean still;
            public Demo(Gpu gpu) { gl = gpu.gl(); System.out.println("started"); }
            public void update(Frame frame) { updates++; }
            private void stripe(int number, float red, float green, float blue) {
                gl.scissor(20 * number, 0, 4000, 4000);
                gl.clearColor(red, green, blue, 1);
                gl.clear(Gl.COLOR_BUFFER_BIT);
            }
            public void draw(Frame frame) {
                Input in = frame.input();
                for (Key key : Key.values()) {
                    if (in.wasPressed(key)) System.out.println("down " + key);
                    if (in.wasReleased(key)) System.out.println("up " + key);
                }
                if (in.wasPressed(MouseButton.LEFT)) System.out.println("click at " + in.mouse().x());
                if (in.wasReleased(MouseButton.LEFT)) System.out.println("release at " + in.mouse().x());
                if (in.wheel() != 0) System.out.println("wheel");
                if (frame.deltaTime() == 0 && !still) updates = 0;
                still |= frame.deltaTime() == 0 && frame.time() > 0;
                gl.enable(Gl.SCISSOR_TEST);
                stripe(0, redLevel, count / 255f, lit ? 1 : 0);
                stripe(1, word.length() / 255f, pair.y, mode.ordinal() / 255f);
                stripe(2, tint.x, tint.y, tint.z);
                stripe(3, still ? 1 : 0, still ? updates / 255f : 0, 0);
                stripe(4, 1, 1, 1);
            }""";

    // Places in the inspector of a window that is 640 wide.
    static final int LABELS = 340;
    private static final int VALUES = 590;
    private static final int BUTTONS = 26;
    private static final int WHITE = 0xFFFFFF;

    @TempDir
    static Path folder;

    private static VirtualDesktop desktop;

    @BeforeAll
    static void start() throws Exception {
        desktop = new VirtualDesktop(folder);
    }

    @AfterAll
    static void stop() {
        desktop.close();
    }

    /** The middle of a row of the tweaks. */
    private static int row(int number) {
        return 175 + 26 * number;
    }

    /** In a window with no shader debugger, which has one row less above the tweaks. */
    static int attachmentsHeading(int tweakRows, int passes) {
        return row(tweakRows) + 18 * (4 + passes);
    }

    private static boolean isPanel(Image screen, int x, int y) {
        return screen.channel(x, y, 0) > 10 && screen.channel(x, y, 0) < 50;
    }

    private static void awaitStripe(int number, int color) throws IOException, InterruptedException {
        desktop.awaitColor(20 * number + 3, 2, color);
    }

    private static void click(int x, int y) throws IOException, InterruptedException {
        desktop.xdotool("mousemove " + x + " " + y + " click 1");
    }

    private static void drag(int x, int y, int toX, int toY) throws IOException, InterruptedException {
        desktop.xdotool("mousemove " + x + " " + y + " mousedown 1 mousemove " + toX + " " + toY + " mouseup 1");
    }

    private static void enter(String letters) throws IOException, InterruptedException {
        desktop.xdotool("type " + letters);
        desktop.xdotool("key Return");
    }

    private static ChildProcess run(String name) throws IOException, InterruptedException {
        Path scene = Scenes.scene(folder.resolve(name), STRIPES);
        ChildProcess run = Commands.startEasel(desktop.environment(), "run", scene, "--size", "640x480");
        try {
            run.awaitLine("started");
            desktop.window("demo");
            awaitStripe(0, 0x330A00);
            return run;
        } catch (IOException | InterruptedException | AssertionError e) {
            run.close();
            throw e;
        }
    }

    /** Closes the window, and gives the input that the scene saw. Closing it is a key too. */
    private static String[] inputSeen(ChildProcess run) throws IOException, InterruptedException {
        desktop.xdotool("key alt+F4");
        Result result = run.finish();
        assertThat(result.err()).isEmpty();
        assertThat(result.status()).isZero();
        return result.out()
                .lines()
                .filter(line -> !line.equals("started") && !line.endsWith("LEFT_ALT"))
                .toArray(String[]::new);
    }

    @Test
    void everyKindOfControlChangesThePictureAndItsInputNeverReachesTheScene() throws Exception {
        try (ChildProcess run = run("inspected")) {
            desktop.xdotool("key F1");
            desktop.awaitScreen(screen -> isPanel(screen, 315, 100));

            drag(LABELS, row(0), 639, row(3));
            awaitStripe(0, 0xFF0A00);
            click(VALUES, row(0));
            enter("0.4");
            awaitStripe(0, 0x660A00);
            drag(LABELS, row(1), LABELS + 60, row(1));
            click(LABELS - 10, row(2));
            awaitStripe(0, 0x6614FF);

            click(VALUES, row(3));
            enter("three");
            drag(LABELS, row(5), 639, row(5));
            click(VALUES, row(7));
            click(VALUES, row(10));
            awaitStripe(1, 0x05FF02);

            click(VALUES, row(6));
            drag(LABELS + 100, row(8), 321, row(7) - 10);
            desktop.awaitScreen(screen -> screen.channel(43, 2, 1) > 240 && screen.channel(43, 2, 2) > 240);

            click(360, BUTTONS);
            awaitStripe(3, 0xFF0000);
            click(430, BUTTONS);
            awaitStripe(3, 0xFF0100);

            click(510, BUTTONS);
            awaitStripe(0, 0x330A00);
            drag(LABELS, row(0), 639, row(0));
            click(VALUES, BUTTONS);
            desktop.awaitScreen(
                    screen -> folder.resolve("inspected/tweaks.txt").toFile().exists());
            assertThat(folder.resolve("inspected/tweaks.txt")).content().contains("redLevel = 1");
            desktop.xdotool("click 5");

            // A drag that starts on the scene stays the scene's, and so do the keys.
            drag(200, row(0), LABELS, row(0));
            desktop.xdotool("key g");
            run.awaitLine("up G");
            desktop.xdotool("key F1");
            desktop.awaitScreen(screen -> color(screen, 315, 100) == WHITE && color(screen, 3, 2) == 0xFF0A00);
            assertThat(inputSeen(run))
                    .filteredOn(line -> !line.startsWith("click"))
                    .containsExactlyInAnyOrder("release at 340.0", "down G", "up G");
        }
    }

    @Test
    void digitsStandForTheFunctionKeysButControlAloneStaysTheScenes() throws Exception {
        try (ChildProcess run = run("chorded")) {
            desktop.xdotool("key super+1");
            desktop.awaitScreen(screen -> isPanel(screen, 315, 100));
            desktop.xdotool("key ctrl+shift+1 key ctrl+shift+2");
            desktop.awaitScreen(screen -> color(screen, 315, 100) == WHITE && isPanel(screen, 630, 400));
            desktop.xdotool("key super+2 key 1 key ctrl+2");
            run.awaitLine("up DIGIT_2");
            assertThat(inputSeen(run))
                    .filteredOn(line -> line.contains("DIGIT"))
                    .containsExactlyInAnyOrder("down DIGIT_1", "up DIGIT_1", "down DIGIT_2", "up DIGIT_2");
        }
    }

    @Test
    void theConsoleRunsWhatIsTypedWithTabAndHistoryAndLeavesNoKeyHeld() throws Exception {
        try (ChildProcess run = run("typed")) {
            desktop.xdotool("keydown w");
            run.awaitLine("down W");
            desktop.xdotool("key F2 keyup w");
            run.awaitLine("up W");
            desktop.awaitScreen(screen -> isPanel(screen, 630, 400));
            desktop.xdotool("key ctrl+c");

            desktop.xdotool("type redL");
            desktop.xdotool("key Tab");
            enter("+=0.2f");
            awaitStripe(0, 0x660A00);
            enter("System.exit(1)");
            enter("lit=true");
            awaitStripe(0, 0x660AFF);
            desktop.xdotool("key Up Up Up KP_Enter mousemove 300 400 click 4 click 1");
            awaitStripe(0, 0x990AFF);

            desktop.xdotool("key Escape g");
            run.awaitLine("up G");
            desktop.awaitColor(630, 400, WHITE);
            assertThat(inputSeen(run)).containsExactly("down W", "up W", "down G", "up G");
        }
    }

    @Test
    void onAHiDpiScreenTheHintAndTheInspectorAreTwiceAsLarge(@TempDir Path own) throws Exception {
        try (VirtualDesktop dense = new VirtualDesktop(own)) {
            dense.scale(2);
            Path scene = Scenes.scene(own.resolve("dense"), STRIPES);
            try (ChildProcess run = Commands.startEasel(dense.environment(), "run", scene, "--size", "400x300")) {
                run.awaitLine("started");
                dense.window("demo");
                dense.awaitScreen(screen -> isPanel(screen, 300, 535) && color(screen, 300, 528) == WHITE);
                dense.xdotool("key F1");
                dense.awaitScreen(screen -> isPanel(screen, 148, 200) && color(screen, 140, 200) == WHITE);
                dense.xdotool("mousemove 200 " + 2 * row(0) + " mousedown 1 mousemove 799 0 mouseup 1");
                dense.awaitColor(3, 2, 0xFF0A00);
            }
        }
    }

    @Test
    void theFirstFrameWaitsForNoPanelShellOrWatcher() throws Exception {
        Map<String, String> listingClasses = new HashMap<>(desktop.environment());
        listingClasses.put("JDK_JAVA_OPTIONS", "-verbose:class");
        Path scene = Scenes.scene(folder.resolve("brief"), STRIPES);
        // The first build reads the scene's classes with ASM too, for the names of its files.
        new SceneBuilder(Checkout.locate(), System.err::println).build(scene.toString());
        Result result = Commands.startEasel(listingClasses, "run", scene, "--frames", "1")
                .finish();
        assertThat(result.out().lines())
                .anyMatch(line -> line.contains("easel.desktop.overlay.Overlay "))
                .noneMatch(line -> line.matches(".* (org.lwjgl.nuklear|jdk.jshell|org.objectweb.asm|io.methvin)[.].*"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"es", "core", "4.1"})
    void itLeavesNoMarkOnTheScenesStateOrToolsAndFoldedItAllocatesNothing(String kind) throws Exception {
        Map<String, String> environment = new HashMap<>(desktop.environment());
        environment.put("EASEL_GL", kind);
        environment.putAll(kind.equals("4.1") ? Mesa.LIKE_MACOS : Map.of());
        Path scene = Scenes.scene(folder.resolve("probed"), StateProbe.SCENE);
        Result result = ChildProcess.java(environment, StateProbe.class, scene.toString())
                .finish();
        assertThat(result.out()).as(result.err()).startsWith("untouched on");
        assertThat(result.err()).isEmpty();
    }
}
