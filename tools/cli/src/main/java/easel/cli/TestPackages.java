package easel.cli;

import easel.build.BuildException;
import easel.launcher.Launcher;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The system packages that the tests need, by Debian's names. */
final class TestPackages {
    private static final List<String> NEEDED = List.of(
            // Mesa: contexts with no display, contexts in a window, and the software renderer.
            "libegl1",
            "libegl-mesa0",
            "libgles2",
            "libgl1",
            "libglx-mesa0",
            "libgl1-mesa-dri",
            // A display, a hand on its keys and mouse, a window manager, and xprop to make the screen HiDPI.
            "xvfb",
            "xdotool",
            "openbox",
            "x11-utils",
            "chromium",
            "chromium-driver",
            // Safari's engine, with a small browser around it, and its driver.
            "libwebkit2gtk-4.1-0",
            "webkit2gtk-driver",
            "firefox-esr",
            // A Wayland compositor.
            "weston",
            // FFmpeg is built against these.
            "libpulse0",
            "libxcb-shm0",
            "libva-drm2",
            // To clone the checkout, and to unpack the archive.
            "git",
            "unzip");

    private TestPackages() {}

    /** Wine itself, or on another processor what it takes to emulate the one for x86-64. */
    static List<String> forWine() {
        return System.getProperty("os.arch").equals("amd64")
                ? List.of("wine64", "libfreetype6", "libxrandr2", "libxcursor1", "libxi6")
                : List.of("qemu-user-static", "gcc-x86-64-linux-gnu", "libc6-dev-amd64-cross");
    }

    /** On Debian, installs those that are missing, of the usual ones and some more. Elsewhere, names them. */
    static void provide(List<String> more, PrintWriter progress) throws IOException, InterruptedException {
        List<String> needed = new ArrayList<>(NEEDED);
        needed.addAll(more);
        Path release = Path.of("/etc/os-release");
        if (!Files.exists(release) || !Files.readAllLines(release).contains("ID=debian")) {
            progress.println("The tests need what Debian calls " + String.join(", ", needed)
                    + ".\nThis is not Debian, so install any that are missing yourself.");
            return;
        }
        List<String> missing = missing(needed);
        if (missing.isEmpty()) {
            return;
        }
        String names = String.join(" ", missing);
        progress.println("The tests need these Debian packages, which apt-get will now install: " + names);
        // An update fails if any one source is out of reach, and the install may work all the same.
        aptGet(List.of("update"));
        missing.addAll(0, List.of("install", "--yes", "--no-install-recommends"));
        if (!aptGet(missing)) {
            throw new BuildException(
                    "The packages were not installed.\nTry: install them as an administrator, with: sudo apt-get install "
                            + names);
        }
    }

    private static List<String> missing(List<String> needed) throws IOException {
        Process query = new ProcessBuilder("dpkg-query", "--show", "--showformat=${Package} ${db:Status-Status}\n")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<String> known = new String(query.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .toList();
        List<String> missing = new ArrayList<>(needed);
        missing.removeIf(name -> known.contains(name + " installed"));
        return missing;
    }

    private static boolean aptGet(List<String> arguments) throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(List.of("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q"));
        if (!"root".equals(System.getProperty("user.name"))) {
            line.add(1, "sudo");
        }
        line.addAll(arguments);
        return Launcher.run(new ProcessBuilder(line).inheritIO()) == 0;
    }
}
