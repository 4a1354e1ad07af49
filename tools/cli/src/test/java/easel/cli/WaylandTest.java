package easel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.Image;
import easel.desktop.Images;
import easel.testing.ChildProcess;
import easel.testing.Colors;
import easel.testing.Commands;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code easel run} on Weston, with a HiDPI screen and no X server. */
class WaylandTest {
    private static final String WESTON =
            "weston --backend=headless-backend.so --use-pixman --debug --socket=screen --width=320 --height=200 --scale=2";

    @TempDir
    Path folder;

    @Test
    void aWindowShowsEveryPixelOfItsSceneTheRightWayUp() throws Exception {
        Path scene = Students.scene(folder.resolve("scene"), "", "System.out.println(frame.backbuffer().width());");
        // Red on top and blue below, with every other column black.
        Students.shade(scene, "floor(mod(gl_FragCoord.x, 2.0)) * vec3(uv.y > 0.5, level < 0.0, uv.y < 0.5)");
        Files.writeString(folder.resolve("weston.ini"), """
                [shell]
                startup-animation=none
                panel-position=none
                background-color=0xff404040
                """);
        Map<String, String> wayland = Map.of(
                "XDG_RUNTIME_DIR",
                folder.toString(),
                "XDG_CONFIG_HOME",
                folder.toString(),
                "WAYLAND_DISPLAY",
                "screen");
        try (ChildProcess weston = ChildProcess.start(wayland, List.of(WESTON.split(" ")))) {
            for (int wait = 0; wait < 600 && !Files.exists(folder.resolve("screen")); wait++) {
                Thread.sleep(50);
            }
            assertThat(folder.resolve("screen")).as(weston.toString()).exists();
            try (ChildProcess run = Commands.startEasel(wayland, "run", scene, "--size", "40x20")) {
                // A frame prints its width before it is shown.
                for (int frame = 0; frame < 5; frame++) {
                    run.awaitLine("80");
                }
                Image screen = screenshot(wayland);
                int[] red = placesOf(0xFF0000, screen);
                int[] blue = placesOf(0x0000FF, screen);
                assertThat(red).hasSize(40 * 20);
                assertThat(red[1] - red[0])
                        .as("from one red column to the next")
                        .isEqualTo(2);
                assertThat(blue)
                        .isEqualTo(IntStream.of(red)
                                .map(at -> at + 20 * screen.width())
                                .toArray());
                assertThat(run.err()).isEmpty();
            }
        }
    }

    private static int[] placesOf(int color, Image screen) {
        return IntStream.range(0, screen.width() * screen.height())
                .filter(at -> Colors.color(screen, at % screen.width(), at / screen.width()) == color)
                .toArray();
    }

    private Image screenshot(Map<String, String> wayland) throws Exception {
        Path shots = Files.createDirectory(folder.resolve("shots"));
        ChildProcess.Result result = ChildProcess.start(
                        wayland, List.of("env", "-C", shots.toString(), "weston-screenshooter"))
                .finish();
        assertThat(result.status()).as(result.err()).isZero();
        try (Stream<Path> files = Files.list(shots)) {
            return Images.read(files.findFirst().orElseThrow());
        }
    }
}
