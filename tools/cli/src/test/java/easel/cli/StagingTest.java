package easel.cli;

import static easel.testing.Colors.color;
import static easel.testing.Commands.easel;
import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.Image;
import easel.desktop.Images;
import easel.testing.ChildProcess;
import easel.testing.ChildProcess.Result;
import easel.testing.Commands;
import easel.testing.Scenes;
import easel.testing.VirtualDesktop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tweaks, cameras and recorded input, as the commands take them. */
class StagingTest {
    /** It prints all that it knows in each frame, and takes chance and time from wherever a beginner would. */
    private static final String GAME = """
            java.util.Random dice = new java.util.Random();
            java.util.function.DoubleSupplier chance = Math::random;
            easel.camera.FlyCamera camera = new easel.camera.FlyCamera();
            long start = System.currentTimeMillis();
            float x;
            int luck;
            public Demo(Gpu gpu) { System.out.println("> setup " + gpu.backbuffer().width()); }
            public void update(Frame frame) {
                x += frame.input().axis(Key.D, Key.A) * frame.deltaTime() + frame.input().wheel();
                luck = 31 * luck + dice.nextInt() + (int) (99 * Math.random() * chance.getAsDouble())
                        + java.util.concurrent.ThreadLocalRandom.current().nextInt(2, 9);
            }
            public void draw(Frame frame) {
                camera.update(frame);
                Input in = frame.input();
                System.out.println("> " + frame.index() + " " + frame.width() + " " + x + " " + luck + " " + in.mouse().x()
                        + " " + camera.position().x() + " " + (System.currentTimeMillis() - start)
                        + " " + in.isPointerLocked() + " " + in.isDown(Key.D));
                if (in.wasPressed(Key.X)) throw new IllegalStateException("game over");
                frame.backbuffer().begin(Clear.color(1, 0, 0));
            }""";

    /** Its red is a tweak, its green the camera's height, and its blue the tweak of something that it makes late. */
    private static final String STAGE = """
            static class Lamp { @Tweak float power; }
            @Tweak(min = 0, max = 1) float red;
            @Tweak boolean follows;
            Lamp[] lamps = {new Lamp(), new Lamp()};
            Lamp late;
            easel.camera.OrbitCamera viewer = new easel.camera.OrbitCamera(), other = new easel.camera.OrbitCamera();
            public Demo(Gpu gpu) {}
            public void draw(Frame frame) {
                late = late == null ? new Lamp() : late;
                if (follows) viewer.target(9, 0, 0);
                viewer.update(frame);
                frame.gpu().gl().clearColor(red, viewer.position().y() / 5, late.power, 1);
                frame.gpu().gl().clear(Gl.COLOR_BUFFER_BIT);
            }""";

    @TempDir
    static Path folder;

    private static Path stage;
    private static Path picture;

    @BeforeAll
    static void write() throws IOException {
        stage = Scenes.scene(folder.resolve("stage"), STAGE);
        picture = folder.resolve("shot.png");
    }

    private static Result shot(String options) {
        List<Object> words = new ArrayList<>(List.of("shot", stage, "-o", picture));
        words.addAll(List.of(options.split(" ", -1)));
        return easel(words.toArray());
    }

    private static List<String> states(String out) {
        return out.lines().filter(line -> line.startsWith("> ")).toList();
    }

    @ParameterizedTest
    @CsvSource({"desktop", "browser"})
    void setsTweaksAndACamera(String backend) throws IOException {
        Result result = shot("--set Red=0.2 --set late.power=1 --camera viewer=-3,2,4:0,1,0 --backend " + backend);

        assertThat(result.status()).as(result.err()).isZero();
        assertThat(color(Images.read(picture), 0, 0)).isEqualTo(0x3366FF);
        assertThat(shot("--set rad=1 --backend " + backend).err().strip())
                .isEqualTo("There is no tweak \"rad\". Did you mean \"red\"?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --set red                                | write NAME=VALUE
            --set red=much                           | Cannot set red=much: red needs a number
            --set red=2                              | Cannot set red=2: red is kept in its range
            --set power=1                            | lamps[0].power, lamps[1].power
            --camera 1,2                             | does not place a camera
            --camera 1,2,3                           | several cameras: viewer, other
            --camera veiwer=1,2,3                    | Did you mean "viewer"?
            --camera viewer=1,2,3 --set follows=true | the scene places it itself
            --replay nothing.txt                     | There is no file nothing.txt
            """)
    void refusesWhatDoesNotFit(String options, String message) {
        Result result = shot(options);

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains(message).doesNotContain("Exception");
    }

    @Test
    void aReplayIsTheRunThatWasRecordedUpToItsCrash() throws Exception {
        Path game = Scenes.scene(folder.resolve("game"), GAME);
        Path input = folder.resolve("my run é.txt");
        Result played;
        List<Path> screenshots = new ArrayList<>();
        try (VirtualDesktop desktop = new VirtualDesktop(folder);
                ChildProcess run = Commands.startEasel(
                        desktop.environment(), "run", game, "--size", "300x200", "--record-input", input)) {
            String window = desktop.window("demo.*input.");
            desktop.awaitColor(9, 9, 0xFF0000);
            desktop.xdotool("mousemove 40 50 click 4 keydown d");
            run.awaitLine(line -> line.endsWith("false true"));
            desktop.xdotool("click 1");
            run.awaitLine(line -> line.endsWith("true true"));
            desktop.xdotool("mousemove_relative 17 3 sleep 0.1 keyup d key Escape windowsize " + window + " 250 150");
            run.awaitLine(line -> line.matches("> \\d+ 250 .*"));
            for (int i = 0; i < 2; i++) {
                desktop.xdotool("key ctrl+p");
                screenshots.add(Path.of(run.awaitLine(line -> line.endsWith(".png"))));
            }
            desktop.xdotool("key x");
            played = run.finish();
        }
        assertThat(played.err()).contains("game over");
        assertThat(screenshots).doesNotHaveDuplicates();
        for (Path file : screenshots) {
            Image screenshot = Images.read(file);
            Files.delete(file);
            assertThat(List.of(screenshot.width(), color(screenshot, 9, 9))).containsExactly(250, 0xFF0000);
        }

        List<String> states = states(played.out());
        Result crashed = Commands.startEasel(Map.of(), "shot", game, "-o", picture, "--replay", input)
                .finish();
        assertThat(crashed.err()).contains("game over");
        assertThat(states(crashed.out())).isEqualTo(states);

        int lastGood = states.size() - 2;
        Result inBrowser = Commands.startEasel(
                        Map.of(),
                        "shot",
                        game,
                        "-o",
                        picture,
                        "--replay",
                        input,
                        "--frames",
                        lastGood,
                        "--backend",
                        "browser")
                .finish();
        assertThat(states(inBrowser.out())).as(inBrowser.err()).isEqualTo(states.subList(0, states.size() - 1));
        assertThat(Images.read(picture).width()).isEqualTo(250);

        assertThat(easel("shot", game, "-o", picture, "--replay", input, "--size", "64x64")
                        .err())
                .contains("was recorded at 250x150");
        assertThat(easel("run", game, "--record-input", input).err()).contains("already exists");
    }
}
