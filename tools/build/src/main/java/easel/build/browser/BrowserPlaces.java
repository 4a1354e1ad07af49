package easel.build.browser;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.lwjgl.system.Platform;

/** Where each system's installers put the browsers. */
final class BrowserPlaces {
    /** Firefox is last, since only the others bring a software renderer, whose pictures are the same everywhere. */
    private static final List<Product> PRODUCTS = List.of(
            new Product(
                    "Chromium/Application/chrome.exe",
                    "Chromium.app/Contents/MacOS/Chromium",
                    "/snap/bin/chromium",
                    List.of("chromium", "chromium-browser")),
            new Product(
                    "Google/Chrome/Application/chrome.exe",
                    "Google Chrome.app/Contents/MacOS/Google Chrome",
                    "/opt/google/chrome/chrome",
                    List.of("google-chrome", "google-chrome-stable", "chrome")),
            new Product(
                    "Microsoft/Edge/Application/msedge.exe",
                    "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
                    "/opt/microsoft/msedge/msedge",
                    List.of("microsoft-edge", "microsoft-edge-stable", "msedge")),
            new Product(
                    "Mozilla Firefox/firefox.exe",
                    "Firefox.app/Contents/MacOS/firefox",
                    "/snap/bin/firefox",
                    List.of("firefox", "firefox-esr")));

    private record Product(String onWindows, String onMacOs, String onLinux, List<String> commands) {}

    private final Platform system;
    // Windows ignores the case of a variable's name.
    private final Map<String, String> environment = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    BrowserPlaces(Platform system, Map<String, String> environment) {
        this.system = system;
        this.environment.putAll(environment);
    }

    /** The files that may be a browser, with the best first. */
    Stream<Path> all() {
        return PRODUCTS.stream().flatMap(product -> Stream.concat(onPath(product), installed(product)));
    }

    private Stream<Path> onPath(Product product) {
        String ending = system == Platform.WINDOWS ? ".exe" : "";
        return product.commands.stream()
                .flatMap(command -> Stream.of(variable("PATH").split(File.pathSeparator, -1))
                        .flatMap(folder -> inside(folder.replace("\"", ""), command + ending)));
    }

    private Stream<Path> installed(Product product) {
        return switch (system) {
            case WINDOWS ->
                Stream.of("LOCALAPPDATA", "ProgramFiles", "ProgramFiles(x86)")
                        .flatMap(name -> inside(variable(name), product.onWindows));
            case MACOSX ->
                Stream.of("/", variable("HOME")).flatMap(top -> inside(top, "Applications/" + product.onMacOs));
            default -> Stream.of(Path.of(product.onLinux));
        };
    }

    private String variable(String name) {
        return environment.getOrDefault(name, "");
    }

    private static Stream<Path> inside(String folder, String file) {
        try {
            return folder.isEmpty() ? Stream.empty() : Stream.of(Path.of(folder, file));
        } catch (InvalidPathException strayEntry) {
            return Stream.empty();
        }
    }
}
