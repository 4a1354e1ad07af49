package easel.build.serve;

import easel.build.BuiltScene;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** Words what a page has noticed: its GPU does not finish a frame. The browser cannot say in which draw. */
final class SlowFrame {
    private static final Pattern LOOP = Pattern.compile("\\b(for|while)\\s*\\(");

    private static final int MOST_LOOPS = 8;

    private SlowFrame() {}

    /** The message, or an empty text if the scene's shaders have no loop. */
    static String report(BuiltScene scene) throws IOException {
        List<Path> shaders = new ArrayList<>(scene.files().sources());
        shaders.removeIf(file -> file.toString().endsWith(".java") || !Files.isRegularFile(file));
        shaders.sort(Comparator.comparingLong(file -> -file.toFile().lastModified()));
        List<String> loops = new ArrayList<>();
        for (Path file : shaders) {
            List<String> lines = Files.readAllLines(file, StandardCharsets.ISO_8859_1);
            for (int i = 0; i < lines.size() && loops.size() < MOST_LOOPS; i++) {
                if (LOOP.matcher(lines.get(i).replaceFirst("//.*", "")).find()) {
                    loops.add("\n  at " + file + ":" + (i + 1));
                }
            }
        }
        return loops.isEmpty()
                ? ""
                : "The page's GPU has not finished a frame. A loop in a shader may never end. The file that was saved last comes first:"
                        + String.join("", loops) + "\nTry: make sure that each loop ends, and save."
                        + " If the page stays frozen, restart the browser. If the shader is only slow, wait.";
    }
}
