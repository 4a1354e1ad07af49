package easel.build.publish;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.DefaultMustacheFactory;
import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import easel.web.WebBackend;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** What the page of a capture and the page of a pixel share: each is one file, and has its data in it as Base64. */
public final class ToolPage {
    private static final String FRAME_SLOT = "<!--frame-->";

    private ToolPage() {}

    /** Whether these are the bytes of such a page that Easel made, and that nobody has edited since. */
    public static boolean isWrittenByEasel(byte[] file) {
        int end = Math.max(0, file.length - signature(file, 0).length());
        return new String(file, end, file.length - end, ISO_8859_1).equals(signature(file, end));
    }

    /** A page with no data yet, from a folder of the web module's resources. */
    static String template(String folder, List<String> scripts, Map<String, String> ownParts) throws IOException {
        StringBuilder script = new StringBuilder(resource("tool-page.js"));
        for (String name : scripts) {
            script.append(resource(folder + "/" + name));
        }
        Map<String, String> parts = new HashMap<>(ownParts);
        parts.put("style", resource("tool-page.css") + resource(folder + "/style.css"));
        parts.put("script", script.toString());
        return new DefaultMustacheFactory()
                .compile("easel/web/" + folder + "/page.html")
                .execute(new StringWriter(), parts)
                .toString();
    }

    static byte[] filled(String template, byte[] data) throws IOException {
        String html = template.replace(FRAME_SLOT, packed(data));
        return (html + signature(html.getBytes(UTF_8), Integer.MAX_VALUE)).getBytes(UTF_8);
    }

    private static String signature(byte[] html, int length) {
        return "<!-- Written by Easel: " + Hashing.crc32().hashBytes(html, 0, Math.min(length, html.length)) + " -->\n";
    }

    private static String resource(String name) throws IOException {
        return Resources.toString(Resources.getResource(WebBackend.class, name), UTF_8);
    }

    static String packed(byte[] bytes) throws IOException {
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
