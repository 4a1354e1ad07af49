package easel.testing;

import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.Image;
import easel.desktop.Images;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** An X server of a test's own, with a window manager, real input through xdotool, and a view of its screen. */
public final class VirtualDesktop implements AutoCloseable {
    public static final int WIDTH = 800;
    public static final int HEIGHT = 600;

    private final Path folder;
    private final ChildProcess server;
    private Map<String, String> environment;
    private ChildProcess windowManager;

    /** Starts one, with its files in an empty folder. */
    public VirtualDesktop(Path folder) throws IOException, InterruptedException {
        this.folder = folder;
        String screen = WIDTH + "x" + HEIGHT + "x24";
        server = ChildProcess.start(
                Map.of(),
                List.of(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-nolisten",
                        "tcp",
                        "-noreset",
                        "-screen",
                        "0",
                        screen,
                        "-fbdir",
                        folder.toString()));
        try {
            environment = Map.of("DISPLAY", ":" + server.awaitLine(line -> true));
            // With no frames round them, windows are exactly where they say they are.
            // A mouse binding freezes the pointer until openbox answers, and X merges a drag's end with the next move.
            Path settings = Files.writeString(folder.resolve("openbox.xml"), """
                    <openbox_config xmlns="http://openbox.org/3.4/rc">
                      <theme><keepBorder>no</keepBorder></theme>
                      <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
                      <mouse/>
                      <applications><application class="*"><decor>no</decor></application></applications>
                    </openbox_config>""");
            windowManager = ChildProcess.start(
                    environment,
                    List.of(
                            "openbox",
                            "--sm-disable",
                            "--config-file",
                            settings.toString(),
                            "--startup",
                            "echo ready"));
            windowManager.awaitLine("ready");
        } catch (IOException | InterruptedException | AssertionError e) {
            close();
            throw e;
        }
    }

    /** What a program needs in its environment to open its windows here. */
    public Map<String, String> environment() {
        return environment;
    }

    /** Runs xdotool with these words, and returns what it printed. */
    public String xdotool(String words) throws IOException, InterruptedException {
        return run(("xdotool " + words).split(" "));
    }

    /** Makes this a HiDPI screen for the programs that start from now on. */
    public void scale(int factor) throws IOException, InterruptedException {
        run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: " + 96 * factor);
    }

    private String run(String... words) throws IOException, InterruptedException {
        List<String> command = List.of(words);
        ChildProcess.Result result = ChildProcess.start(environment, command).finish();
        assertThat(result.status()).as("%s: %s", command, result.err()).isZero();
        return result.out().strip();
    }

    /** Waits for a window to be shown, puts it at the top left with the focus, and returns its id. */
    public String window(String title) throws IOException, InterruptedException {
        String id = xdotool("search --sync --onlyvisible --name ^" + title + "$");
        xdotool("windowmove " + id + " 0 0 windowactivate --sync " + id);
        return id;
    }

    /** Waits until the screen is as expected, and returns it. */
    public Image awaitScreen(Predicate<Image> expected) throws IOException, InterruptedException {
        return await(expected, screen -> "The screen never became as expected.");
    }

    /** Waits until a pixel has a color. A failure names the color that it has, as CI keeps no picture. */
    public void awaitColor(int x, int y, int color) throws IOException, InterruptedException {
        await(
                screen -> Colors.color(screen, x, y) == color,
                screen -> "The screen at %d, %d is %06X, not %06X.".formatted(x, y, Colors.color(screen, x, y), color));
    }

    private Image await(Predicate<Image> expected, Function<Image, String> complaint)
            throws IOException, InterruptedException {
        for (int attempt = 0; attempt < 300; attempt++) {
            Image screen = screen();
            if (expected.test(screen)) {
                return screen;
            }
            Thread.sleep(50);
        }
        Path last = Path.of("target", "unexpected-screen.png").toAbsolutePath();
        Image screen = screen();
        Images.write(screen, last);
        throw new AssertionError(complaint.apply(screen) + " It ended as " + last);
    }

    /** Xvfb keeps its screen in an XWD file, which ends with the pixels: blue, green, red and a spare byte. */
    public Image screen() throws IOException {
        byte[] file = Files.readAllBytes(folder.resolve("Xvfb_screen0"));
        ByteBuffer rgba = ByteBuffer.allocate(4 * WIDTH * HEIGHT);
        for (int at = file.length - rgba.capacity(); at < file.length; at += 4) {
            rgba.put(file[at + 2]).put(file[at + 1]).put(file[at]).put((byte) 255);
        }
        return new Image(WIDTH, HEIGHT, rgba.array());
    }

    @Override
    public void close() {
        if (windowManager != null) {
            windowManager.close();
        }
        server.close();
    }
}
