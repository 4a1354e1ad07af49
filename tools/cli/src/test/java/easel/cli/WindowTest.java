package easel.cli;

import static easel.testing.Colors.color;
import static org.assertj.core.api.Assertions.assertThat;

import easel.desktop.Images;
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
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.opengles.KHRDebug;

/** {@code easel run} in a real window, worked with real keys and a real mouse. */
class WindowTest {
    /** Prints what it sees. It is orange above and blue below, and turns green above while G is held. */
    private static final String REPORTER = """
            final Gl gl; boolean locked; long last = System.nanoTime();
            public Demo(Gpu gpu) { gl = gpu.gl(); }
            public void resize(int width, int height) { say("size " + width + "x" + height); }
            static void say(String line) { System.out.println(line); }
            public void draw(Frame frame) {
                Input in = frame.input();
                for (Key key : Key.values()) {
                    if (in.wasPressed(key)) say("down " + key);
                    if (in.wasReleased(key)) say("up " + key);
                }
                for (MouseButton button : MouseButton.values()) {
                    if (in.wasPressed(button)) say(button + " at " + in.mouse().x() + " " + in.mouse().y());
                }
                if (in.wheel() != 0) say("wheel " + in.wheel());
                if (in.wasPressed(Key.L)) in.lockPointer(true);
                if (locked != in.isPointerLocked()) say("locked " + (locked = !locked));
                var moved = in.mouseMovement();
                if (locked && moved.length() > 0) say("moved " + moved.x() + " " + moved.y());
                if (System.nanoTime() - last > 9e8) say("paused, and the clock " + (frame.deltaTime() < 0.2 ? "too" : "ran"));
                last = System.nanoTime();
                gl.disable(Gl.SCISSOR_TEST);
                gl.clearColor(in.isDown(Key.G) ? 0 : 1, 0.4f, 0, 0);
                gl.clear(Gl.COLOR_BUFFER_BIT);
                gl.enable(Gl.SCISSOR_TEST);
                gl.scissor(0, 0, frame.width(), frame.height() / 2);
                gl.clearColor(0, 0, 0.2f, 0);
                gl.clear(Gl.COLOR_BUFFER_BIT);
            }""";

    private static final int ORANGE = 0xFF6600;
    private static final int GREEN = 0x006600;
    private static final int BLUE = 0x000033;

    @TempDir
    static Path folder;

    private static VirtualDesktop desktop;
    private static Path reporter;

    @BeforeAll
    static void start() throws Exception {
        reporter = Scenes.scene(folder.resolve("reporter"), REPORTER);
        desktop = new VirtualDesktop(folder);
    }

    @AfterAll
    static void stop() {
        desktop.close();
    }

    private static Map<String, String> onDesktop(Map<String, String> more) {
        Map<String, String> environment = new HashMap<>(desktop.environment());
        environment.putAll(more);
        return environment;
    }

    private static void awaitPicture(int width, int height, int top) throws IOException, InterruptedException {
        desktop.awaitScreen(screen -> color(screen, 0, 0) == top
                && color(screen, width - 1, height / 2 - 1) == top
                && color(screen, width - 1, height - 1) == BLUE
                && color(screen, width, height) == 0);
    }

    @Test
    void reactsToKeysMouseWheelPointerLockResizingAndMinimizing() throws Exception {
        try (ChildProcess scene = Commands.startEasel(desktop.environment(), "run", reporter, "--size", "300x200")) {
            scene.awaitLine("size 300x200");
            String window = desktop.window("demo");
            awaitPicture(300, 200, ORANGE);

            desktop.xdotool("keydown g");
            awaitPicture(300, 200, GREEN);
            desktop.xdotool("keyup g");
            scene.awaitLine("up G");
            Map<String, String> keys = Map.of(
                    "7",
                    "DIGIT_7",
                    "F12",
                    "F12",
                    "Left",
                    "LEFT",
                    "Shift_L",
                    "LEFT_SHIFT",
                    "grave",
                    "BACKQUOTE",
                    "Escape",
                    "ESCAPE");
            for (Map.Entry<String, String> key : keys.entrySet()) {
                desktop.xdotool("key " + key.getKey());
                scene.awaitLine("down " + key.getValue());
            }

            desktop.xdotool("mousemove 30 40 click 1");
            scene.awaitLine("LEFT at 30.0 40.0");
            desktop.xdotool("mousemove 250 10 click 3");
            scene.awaitLine("RIGHT at 250.0 10.0");
            desktop.xdotool("click 4");
            scene.awaitLine("wheel 1.0");
            desktop.xdotool("click 5");
            scene.awaitLine("wheel -1.0");

            desktop.xdotool("key l");
            scene.awaitLine("locked true");
            // Farther in all than the window is wide.
            for (int i = 0; i < 4; i++) {
                desktop.xdotool("mousemove_relative -- 90 -20");
                assertThat(scene.awaitLine(line -> line.startsWith("moved"))).isEqualTo("moved 90.0 -20.0");
            }
            desktop.xdotool("key Escape");
            scene.awaitLine("locked false");

            desktop.xdotool("windowsize " + window + " 500 300");
            scene.awaitLine("size 500x300");
            awaitPicture(500, 300, ORANGE);

            desktop.xdotool("key l");
            scene.awaitLine("locked true");
            desktop.xdotool("windowminimize --sync " + window);
            Thread.sleep(2000);
            desktop.xdotool("windowactivate --sync " + window);
            scene.awaitLine("paused, and the clock too");
            awaitPicture(500, 300, ORANGE);

            desktop.xdotool("key alt+F4");
            Result result = scene.finish();
            assertThat(result.status()).isZero();
            assertThat(result.err()).isEmpty();
            assertThat(result.out()).as("minimizing frees the pointer").containsSubsequence("500x300", "locked false");
        }
    }

    @Test
    void aCoreContextShowsTheSameColorsAndHiDpiGivesMorePixels(@TempDir Path own) throws Exception {
        try (VirtualDesktop dense = new VirtualDesktop(own)) {
            dense.scale(2);
            Map<String, String> core = new HashMap<>(dense.environment());
            core.put("EASEL_GL", "core");
            try (ChildProcess scene = Commands.startEasel(core, "run", reporter, "--size", "300x200")) {
                scene.awaitLine("size 600x400");
                dense.window("demo");
                dense.awaitScreen(screen -> color(screen, 599, 199) == ORANGE && color(screen, 599, 399) == BLUE);
                dense.xdotool("mousemove 590 390 click 2");
                scene.awaitLine("MIDDLE at 590.0 390.0");
            }
        }
    }

    @Test
    void withoutEsItFallsBackToCoreAndRewritesShadersFor41() throws Exception {
        Path scene = Scenes.scene(folder.resolve("strings"), """
                final Gl gl;
                public Demo(Gpu gpu) {
                    gl = gpu.gl();
                    System.out.println(gl.capabilities().version());
                    int program = gl.createProgram();
                    String[] stages = {
                        "void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }",
                        "out lowp vec4 c; void main() { c = gl_FragCoord.y > 100.0 ? vec4(1, 0.4, 0, 0) : vec4(0, 0, 0.2, 0); }"
                    };
                    for (int i = 0; i < 2; i++) {
                        int shader = gl.createShader(i == 0 ? Gl.VERTEX_SHADER : Gl.FRAGMENT_SHADER);
                        gl.shaderSource(shader, "#version 300 es\\n" + stages[i]);
                        gl.compileShader(shader);
                        gl.attachShader(program, shader);
                    }
                    gl.linkProgram(program);
                    gl.useProgram(program);
                }
                public void draw(Frame frame) { gl.drawArrays(Gl.TRIANGLES, 0, 3); }""");
        try (ChildProcess run = Commands.startEasel(onDesktop(Mesa.LIKE_MACOS), "run", scene, "--size", "300x200")) {
            assertThat(run.awaitLine(line -> true)).startsWith("4.1 (Core Profile)");
            desktop.window("demo");
            awaitPicture(300, 200, ORANGE);
        }
    }

    @ParameterizedTest
    @CsvSource({"true, 5, true", "true, 1, false", "frames++ == 1, 5, false"})
    void aDriverErrorIsNeverLostAndHasItsLineIfItRepeats(String when, int frames, boolean hasLine, @TempDir Path own)
            throws Exception {
        Path scene = Scenes.scene(own, """
                final Gl driver; int frames;
                public Demo(Gpu gpu) { driver = easel.gl.checked.GlTools.of(gpu.gl()).driver(); }
                public void draw(Frame frame) {
                    if (%s) driver.viewport(0, 0, -1, -1);
                    // Waits for the driver's thread, so an untraced error is heard of on this line.
                    frame.backbuffer().readBytes(0);
                    if (frames > 2) driver.enable(12345);
                }""".formatted(when));
        Result result = Commands.startEasel(onDesktop(Mesa.THREADED), "run", scene, "--frames", frames)
                .finish();

        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("glViewport", "[driver-error]").doesNotContain("glEnable");
        if (hasLine) {
            assertThat(result.err()).contains("at Demo.draw(Demo.java:5)");
        } else {
            assertThat(result.err()).contains("take a shot").doesNotContain("Demo.java");
        }
    }

    @Test
    void aDriverErrorThatItsThreadHasNotReachedAtTheEndIsReported(@TempDir Path own) throws Exception {
        Path scene = Scenes.scene(own, """
                final Gl driver; int frames;
                public Demo(Gpu gpu) { driver = easel.gl.checked.GlTools.of(gpu.gl()).driver(); gpu.silence(Rule.BLANK_FRAME); }
                public void draw(Frame frame) { if (++frames == 20) driver.viewport(0, 0, -1, -1); }""");
        Result result = Commands.startEasel(onDesktop(Mesa.THREADED), "run", scene, "--frames", 20)
                .finish();

        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("glViewport", "[driver-error]");
    }

    @Test
    void aWindowLeavesTheDriverItsWorkerThread(@TempDir Path own) throws Exception {
        Path scene = Scenes.scene(own, """
                final Gl driver;
                public Demo(Gpu gpu) { driver = easel.gl.checked.GlTools.of(gpu.gl()).driver(); }
                public void draw(Frame frame) { System.out.print(driver.getInteger(%d)); }""".formatted(KHRDebug.GL_DEBUG_OUTPUT_SYNCHRONOUS_KHR));

        assertThat(Commands.startEasel(desktop.environment(), "run", scene, "--frames", 3)
                        .finish()
                        .out())
                .isEqualToIgnoringNewLines("000");
    }

    @Test
    void withoutEglAShotUsesAHiddenWindow() throws Exception {
        Path picture = folder.resolve("hidden.png");
        Map<String, String> noEgl = onDesktop(Map.of("JDK_JAVA_OPTIONS", "-Dorg.lwjgl.egl.libname=libNoSuchEgl.so"));
        assertThat(Commands.startEasel(noEgl, "shot", reporter, "-o", picture)
                        .finish()
                        .status())
                .isZero();
        assertThat(color(Images.read(picture), 639, 0)).isEqualTo(ORANGE);
    }
}
