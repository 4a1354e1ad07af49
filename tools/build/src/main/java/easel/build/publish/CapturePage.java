package easel.build.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import easel.build.BuiltScene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The one self-contained page that shows a captured frame. All that comes from the scene travels in it as Base64. */
public final class CapturePage {
    /** The page without a frame, which {@code capture-key.js} fetches and fills in. */
    static final String TEMPLATE = "capture-template.html";

    private static final List<String> SCRIPTS = List.of("data.js", "paint.js", "stage.js", "details.js", "list.js");

    private CapturePage() {}

    /** The page for what {@code easel.debug.capture.Capture} gathered. */
    public static byte[] of(BuiltScene scene, byte[] frame) throws IOException {
        return ToolPage.filled(template(scene), frame);
    }

    static String template(BuiltScene scene) throws IOException {
        Map<String, String> sources = new TreeMap<>();
        // A shared file may have the same name as another, so it goes by its package too.
        Map<Path, String> fullNames = scene.files().fullNames();
        for (Path file : scene.files().java()) {
            String name = fullNames.getOrDefault(file, file.getFileName().toString());
            sources.putIfAbsent(name, new String(Files.readAllBytes(file), UTF_8));
        }
        String packed = ToolPage.packed(new Gson().toJson(sources).getBytes(UTF_8));
        return ToolPage.template("capture", SCRIPTS, Map.of("name", scene.name(), "sources", packed));
    }
}
