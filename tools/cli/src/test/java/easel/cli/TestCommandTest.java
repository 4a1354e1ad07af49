package easel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import easel.testing.ChildProcess.Result;
import easel.testing.Commands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code easel test}, with stand-ins on the PATH for every program that it starts. */
class TestCommandTest {
    @TempDir
    Path programs;

    private void program(String name, String script) throws IOException {
        Files.writeString(programs.resolve(name), "#!/bin/sh\n" + script + "\n")
                .toFile()
                .setExecutable(true);
    }

    @Test
    void installsOnlyWhatIsMissingAndSaysSoThenRunsMaven() throws Exception {
        program("dpkg-query", """
                for name in libegl1 libegl-mesa0 libgl1 libglx-mesa0 libgl1-mesa-dri openbox chromium chromium-driver; do
                    echo "$name installed"
                done
                echo "libgles2 installed"
                echo "x11-utils installed"
                for name in libwebkit2gtk-4.1-0 webkit2gtk-driver firefox-esr weston; do echo "$name installed"; done
                for name in libpulse0 libxcb-shm0 libva-drm2; do echo "$name installed"; done
                echo "git installed"
                echo "unzip installed"
                echo "xvfb config-files"
                """);
        program("apt-get", "echo apt-get \"$@\" >&2");
        program("sudo", "exec env \"$@\"");
        program("mvn", "echo mvn \"$@\"; exit 3");

        Result result = Commands.startEasel(
                        Map.of("PATH", programs + ":" + System.getenv("PATH")), "test", "--all-browsers", "--", "-o")
                .finish();

        assertThat(result.status()).as("after Maven failed").isOne();
        assertThat(result.out()).endsWith("verify -Deasel.allBrowsers=true -o\n");
        Path release = Path.of("/etc/os-release");
        if (Files.exists(release) && Files.readAllLines(release).contains("ID=debian")) {
            assertThat(result.err())
                    .containsSubsequence("will now install: xvfb xdotool\n", "apt-get", " xvfb xdotool\n");
        } else {
            assertThat(result.err()).contains("xvfb, xdotool").doesNotContain("apt-get");
        }
    }
}
