package easel.build.browser;

import easel.build.BuildException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Where Chromium and its driver are installed. Neither is ever downloaded.
 *
 * @param browser Chromium, or Chrome
 * @param driver the ChromeDriver of the same version
 */
public record BrowserPrograms(Path browser, Path driver) {
    private static final List<String> BROWSER_NAMES =
            List.of("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome");
    private static final String HOW_TO_INSTALL = """
            Try: on Debian, sudo apt install chromium chromium-driver
              Elsewhere, install Chrome and the ChromeDriver of the same version, and put both on the PATH,
              or set EASEL_CHROMIUM and EASEL_CHROMEDRIVER to the two programs.""";

    /**
     * Looks at the settings {@code EASEL_CHROMIUM} and {@code EASEL_CHROMEDRIVER}, or else on the {@code PATH}.
     *
     * @param environment usually {@link System#getenv()}
     * @throws BuildException that says how to get what is missing
     */
    public static BrowserPrograms find(Map<String, String> environment) {
        return new BrowserPrograms(
                find(environment, "Chromium", "EASEL_CHROMIUM", BROWSER_NAMES),
                find(environment, "ChromeDriver", "EASEL_CHROMEDRIVER", List.of("chromedriver")));
    }

    private static Path find(Map<String, String> environment, String title, String setting, List<String> names) {
        String chosen = environment.getOrDefault(setting, "");
        if (!chosen.isEmpty()) {
            if (!isProgram(Path.of(chosen))) {
                throw new BuildException(setting + " names " + chosen + ", which is not a program.\n" + HOW_TO_INSTALL);
            }
            return Path.of(chosen).toAbsolutePath();
        }
        // Windows spells it "Path".
        String[] folders = environment
                .getOrDefault("PATH", environment.getOrDefault("Path", ""))
                .split(File.pathSeparator, -1);
        return names.stream()
                .flatMap(name -> Stream.of(name, name + ".exe"))
                .flatMap(name ->
                        Arrays.stream(folders).filter(f -> !f.isEmpty()).map(f -> Path.of(f.replace("\"", ""), name)))
                .filter(BrowserPrograms::isProgram)
                .findFirst()
                .map(Path::toAbsolutePath)
                .orElseThrow(() -> new BuildException(
                        "Running in a browser needs " + title + ", which is not on the PATH.\n" + HOW_TO_INSTALL));
    }

    private static boolean isProgram(Path file) {
        return Files.isRegularFile(file) && Files.isExecutable(file);
    }
}
