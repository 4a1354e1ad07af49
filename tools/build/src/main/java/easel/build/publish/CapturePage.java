package easel.build.publish;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.DefaultMustacheFactory;
import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import easel.build.BuiltScene;
import easel.web.WebBackend;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.openqa.selenium.json.Json;

/** The one self-contained page that shows a captured frame. All that comes from the scene travels in it as Base64. */
public final class CapturePage {
    /** The page without a frame, which {@code capture-key.js} fetches and fills in. */
    public static final String TEMPLATE = "capture-template.html";

    private static final String FRAME_SLOT = "<!--frame-->";
    private static final List<String> SCRIPTS = List.of("data.js", "paint.js", "stage.js", "details.js", "list.js");

    private CapturePage() {}

    /** The page for what {@code easel.debug.capture.Capture} gathered. */
    public static byte[] of(BuiltScene scene, byte[] frame) throws IOException {
        String html = template(scene).replace(FRAME_SLOT, packed(frame));
        return (html + signature(html.getBytes(UTF_8), Integer.MAX_VALUE)).getBytes(UTF_8);
    }

    /** Whether these are the bytes of a page that {@link #of} made, and that nobody has edited since. */
    public static boolean isWrittenByEasel(byte[] file) {
        int end = Math.max(0, file.length - signature(file, 0).length());
        return new String(file, end, file.length - end, ISO_8859_1).equals(signature(file, end));
    }

    static String template(BuiltScene scene) throws IOException {
        Map<String, String> sources = new TreeMap<>();
        // A shared file may have the same name as another, so it goes by its package too.
        Map<Path, String> fullNames = scene.files().fullNames();
        for (Path file : scene.files().java()) {
            String name = fullNames.getOrDefault(file, file.getFileName().toString());
            sources.putIfAbsent(name, new String(Files.readAllBytes(file), UTF_8));
        }
        StringBuilder script = new StringBuilder();
        for (String name : SCRIPTS) {
            script.append(resource(name));
        }
        Map<String, String> parts = Map.of(
                "name", scene.name(),
                "style", resource("style.css"),
                "script", script.toString(),
                "sources", packed(new Json().toJson(sources).getBytes(UTF_8)));
        return new DefaultMustacheFactory()
                .compile("easel/web/capture/page.html")
                .execute(new StringWriter(), parts)
                .toString();
    }

    private static String signature(byte[] html, int length) {
        return "<!-- Written by Easel: " + Hashing.crc32().hashBytes(html, 0, Math.min(length, html.length)) + " -->\n";
    }

    private static String resource(String name) throws IOException {
        return Resources.toString(Resources.getResource(WebBackend.class, "capture/" + name), UTF_8);
    }

    private static String packed(byte[] bytes) throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try (OutputStream gzip = new QuickGzip(Base64.getEncoder().wrap(text))) {
            gzip.write(bytes);
        }
        return text.toString(ISO_8859_1);
    }

    /** The usual level takes several times as long on float pictures, and saves little. */
    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, 1 << 16);
            def.setLevel(Deflater.BEST_SPEED + 2);
        }
    }
}
