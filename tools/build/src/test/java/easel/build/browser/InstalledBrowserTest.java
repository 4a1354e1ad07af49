package easel.build.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.build.BuildException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.system.Platform;

class InstalledBrowserTest {
    @TempDir
    private Path folder;

    private Path program(String name, String script) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        assertThat(Files.writeString(file, "#!/bin/sh\n" + script).toFile().setExecutable(true))
                .isTrue();
        return file;
    }

    @ParameterizedTest
    @CsvSource({
        "WINDOWS, PROGRAMFILES, Google/Chrome/Application/chrome.exe",
        "WINDOWS, LocalAppData, Google/Chrome/Application/chrome.exe",
        "WINDOWS, ProgramFiles(x86), Microsoft/Edge/Application/msedge.exe",
        "WINDOWS, ProgramFiles, Mozilla Firefox/firefox.exe",
        "WINDOWS, Path, chrome.exe",
        "MACOSX, HOME, Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "MACOSX, HOME, Applications/Firefox.app/Contents/MacOS/firefox",
        "LINUX, PATH, chromium-browser"
    })
    void findsABrowserWhereItInstalls(Platform system, String variable, String file) throws IOException {
        Path program = program(file, "");
        InstalledBrowser found = InstalledBrowser.find(system, Map.of(variable, folder.toString()));
        assertThat(found.program()).isEqualTo(program);
        assertThat(found.engine()).isInstanceOf(file.contains("firefox") ? FirefoxEngine.class : ChromiumEngine.class);
    }

    @Test
    void prefersEdgeToFirefoxAndASettingToBoth() throws IOException {
        Path firefox = program("firefox.exe", "");
        Path edge = program("Microsoft/Edge/Application/msedge.exe", "");
        String top = folder.toString();
        assertThat(InstalledBrowser.find(Platform.WINDOWS, Map.of("Path", top, "ProgramFiles", top))
                        .program())
                .isEqualTo(edge);
        for (String setting : List.of("EASEL_BROWSER", "EASEL_CHROMIUM")) {
            Map<String, String> environment = Map.of("ProgramFiles", top, setting, '"' + firefox.toString() + '"');
            assertThat(InstalledBrowser.find(Platform.WINDOWS, environment).program())
                    .isEqualTo(firefox);
        }
    }

    @Test
    void adviceFitsTheSystem() {
        assertThatThrownBy(() -> InstalledBrowser.find(Platform.WINDOWS, Map.of("Path", "bad\0name")))
                .isInstanceOf(NoBrowserException.class)
                .hasMessageContainingAll("microsoft.com/edge", "EASEL_BROWSER");
        assertThatThrownBy(() -> InstalledBrowser.find(Platform.MACOSX, Map.of()))
                .hasMessageContaining("cannot drive Safari");
        assertThatThrownBy(() -> InstalledBrowser.find(Platform.LINUX, Map.of("EASEL_CHROMIUM", "no-such-program")))
                .isExactlyInstanceOf(BuildException.class)
                .hasMessageContaining("EASEL_CHROMIUM names no-such-program");
    }

    @Test
    void readsTheVersionAmongWarnings() throws Exception {
        Path chrome = program("chrome", "echo \"$0: 9: odd\" >&2; echo Google Chrome 150.0.1.2 built on a Monday");
        assertThat(new InstalledBrowser(chrome).version()).isEqualTo("Google Chrome 150.0.1.2");
    }

    @Test
    void aProgramThatEndsAtOnceIsNoBrowser() throws IOException {
        InstalledBrowser stub = new InstalledBrowser(program("chromium", "echo it needs a snap >&2; exit 3"));
        assertThatThrownBy(stub::version)
                .isInstanceOf(NoBrowserException.class)
                .hasMessageContaining("it needs a snap");
        try (HeadlessBrowser browser = new HeadlessBrowser(stub, List.of(), Map.of())) {
            assertThatThrownBy(browser::awaitStart)
                    .isInstanceOf(NoBrowserException.class)
                    .hasMessageContainingAll("status 3", "it needs a snap");
        }
    }
}
