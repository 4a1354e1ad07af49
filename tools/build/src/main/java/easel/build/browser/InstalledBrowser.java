package easel.build.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import easel.build.BuildException;
import easel.common.Countdown;
import easel.common.Supervisor;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.lwjgl.system.Platform;

/**
 * Chromium, Chrome, Edge or Firefox, on this computer. None is ever downloaded.
 *
 * @param program the file to start
 */
public record InstalledBrowser(Path program) {
    private static final List<String> SETTINGS = List.of("EASEL_BROWSER", "EASEL_CHROMIUM");
    private static final int VERSION_SECONDS = 30;

    /**
     * The one that {@code EASEL_BROWSER} or {@code EASEL_CHROMIUM} names, or else the first on the {@code PATH} or
     * where it installs.
     *
     * @throws NoBrowserException if there is none
     * @throws BuildException if a setting names something else
     */
    public static InstalledBrowser find() {
        return find(Platform.get(), System.getenv());
    }

    static InstalledBrowser find(Platform system, Map<String, String> environment) {
        for (String setting : SETTINGS) {
            String chosen = environment.getOrDefault(setting, "").replace("\"", "");
            if (!chosen.isEmpty()) {
                if (!isProgram(new File(chosen))) {
                    throw new BuildException(setting + " names " + chosen + ", which is not a program.\nTry: give the"
                            + " whole path of the browser's program file, or remove the setting to let Easel search.");
                }
                return new InstalledBrowser(Path.of(chosen).toAbsolutePath());
            }
        }
        return new BrowserPlaces(system, environment)
                .all()
                .filter(file -> isProgram(file.toFile()))
                .findFirst()
                .map(file -> new InstalledBrowser(file.toAbsolutePath()))
                .orElseThrow(() -> new NoBrowserException(
                        "No Chrome, Edge, Chromium or Firefox was found.\n" + howToGetOne(system)));
    }

    private static boolean isProgram(File file) {
        return file.isFile() && file.canExecute();
    }

    private static String howToGetOne(Platform system) {
        String install = switch (system) {
            case WINDOWS -> "install Chrome from google.com/chrome, or Edge from microsoft.com/edge.";
            case MACOSX -> "install Chrome from google.com/chrome. Easel cannot drive Safari.";
            default -> "install your distribution's chromium package, or Chrome from google.com/chrome.";
        };
        return "Try: " + install + "\n  If you have one somewhere else, set EASEL_BROWSER to its program file.";
    }

    /** The fault to throw if it is there, but of no use. */
    NoBrowserException unusable(String why) {
        return new NoBrowserException(
                "The browser " + program + " " + why.strip() + "\n" + howToGetOne(Platform.get()));
    }

    /**
     * Its name and version, such as "Chromium 156.0.8078.159". The text changes whenever the browser is updated.
     *
     * @throws NoBrowserException if it does not run
     */
    public String version() throws InterruptedException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        try {
            if (Platform.get() == Platform.WINDOWS) {
                // There, --version would open a window.
                Instant installed = Files.getLastModifiedTime(program).toInstant();
                return program.getFileName() + " of " + installed.truncatedTo(ChronoUnit.SECONDS);
            }
            ProcessBuilder command = new ProcessBuilder(program.toString(), "--version");
            try (Supervisor asked = new Supervisor(command, printed -> printed.transferTo(output))) {
                if (!asked.endsWithin(new Countdown(VERSION_SECONDS)) || asked.exitStatus() != 0) {
                    throw unusable("does not run.\n" + output.toString(UTF_8));
                }
            }
        } catch (IOException e) {
            throw unusable("does not run: " + e.getMessage());
        }
        // A distribution's script may print warnings around it.
        return output.toString(UTF_8)
                .lines()
                .filter(line -> line.matches("[\\p{L} ]+ \\d+\\.\\d.*"))
                .findFirst()
                .orElse(program.toString())
                .replaceFirst("(\\d\\S*) .*", "$1");
    }

    Engine engine() {
        return name().contains("firefox") ? new FirefoxEngine() : new ChromiumEngine();
    }

    /** Where its profile can go. A snap, as Ubuntu's browsers are, does not see the system's temporary folder. */
    Path temporaryFiles() {
        String snap = name().replace("-browser", "");
        return Files.exists(Path.of("/snap/bin", snap))
                ? Path.of(System.getProperty("user.home"), "snap", snap, "common")
                : Path.of(System.getProperty("java.io.tmpdir"));
    }

    private String name() {
        return String.valueOf(program.getFileName()).toLowerCase(Locale.ROOT);
    }
}
