package easel.build.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.DefaultMustacheFactory;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import com.google.common.io.Resources;
import com.google.common.net.PercentEscaper;
import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.build.script.Script;
import easel.common.Fingerprint;
import easel.web.WebBackend;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A scene's page, which can be laid out as a folder, as part of a site, or as one file. Its files are given by name,
 * ready for an {@link OutputFolder}, and refer to each other by relative addresses only.
 *
 * @param title what the page is called
 * @param script the scene's script
 * @param manifest each asset's name and file
 * @param poster a JPEG to show until the scene runs, if there is one
 */
public record Page(
        String title,
        Script script,
        Map<String, Path> manifest,
        @Nullable Path poster) {
    /** The name of the page itself. */
    public static final String INDEX = "index.html";

    /** The name of the poster, beside the page. */
    public static final String POSTER = "poster.jpg";

    /** The name of the third-party notices, at the root of a folder or a site. */
    public static final String NOTICES = "NOTICES.txt";

    private static final String ASSETS = "assets/";
    private static final String EMBED = "embed.html";
    /** A browser holds a single file in memory several times over. */
    private static final long MOST_INLINE_BYTES = 100_000_000;

    /** A page with no poster. */
    public static SortedMap<String, ByteSource> files(String title, Script script, Map<String, Path> manifest)
            throws IOException {
        return new Page(title, script, manifest, null).asFolder();
    }

    /** A folder of its own. */
    public SortedMap<String, ByteSource> asFolder() throws IOException {
        SortedMap<String, ByteSource> files = layOut("", asset -> asset.names().get(0));
        files.put(
                EMBED,
                text("<!-- Paste this into your page, with src changed to where this folder is. -->\n" + iframe(INDEX)
                        + "\n"));
        return files;
    }

    /**
     * A subfolder of a site, such as {@code demos/cubes}; the names are from the site's root. The notices and the
     * assets are at the root, where assets go by their content. So the files of many pages can be put in one map, and
     * what they have in common is written, and fetched, once.
     */
    public SortedMap<String, ByteSource> inSite(String subfolder) throws IOException {
        return layOut(subfolder + "/", asset -> Fingerprint.of(asset.content()));
    }

    /**
     * What the site's editor needs in the subfolder of {@link #inSite}: a page of this name, which runs the scene from
     * another script, and the template for a pixel's page. {@code sharedScript} is from the site's root.
     */
    public Map<String, ByteSource> forEditing(String subfolder, String name, String sharedScript, BuiltScene scene)
            throws IOException {
        String root = "../".repeat(subfolder.split("/", -1).length);
        Map<String, Object> parts =
                new HashMap<>(Map.of("noticesAddress", root + NOTICES, "script", root + sharedScript));
        if (poster != null) {
            parts.put("poster", POSTER);
        }
        return Map.of(
                subfolder + "/" + name,
                html(parts, asset -> root + ASSETS + Fingerprint.of(asset.content())),
                subfolder + "/" + PixelPage.TEMPLATE,
                text(PixelPage.template(scene)));
    }

    /**
     * One file that holds everything, and so needs no server.
     *
     * @throws BuildException if the assets are too large for that
     */
    public SortedMap<String, ByteSource> asSingleFile() throws IOException {
        if (assetBytes() > MOST_INLINE_BYTES) {
            throw new BuildException("The scene's assets come to " + SizeReport.size(assetBytes())
                    + ", and a single file holds at most " + SizeReport.size(MOST_INLINE_BYTES)
                    + ".\nTry: leave out --single-file, or use smaller files.");
        }
        Map<String, Object> parts = new HashMap<>();
        ByteSource panel = script.panel();
        ByteSource code = panel == null ? script.content() : ByteSource.concat(script.content(), panel);
        // As an address, since a string in it such as "</script>" would end an element that held it.
        parts.put("script", dataAddress("text/javascript;charset=utf-8", code));
        parts.put("notices", notices().asCharSource(UTF_8).read());
        if (poster != null) {
            parts.put("poster", dataAddress("image/jpeg", MoreFiles.asByteSource(poster)));
        }
        return new TreeMap<>(Map.of(
                INDEX, html(parts, asset -> dataAddress("application/octet-stream", asset.content()))));
    }

    /** The HTML that embeds this page in another, from where it has this address. */
    public String iframe(String address) {
        return fill(EMBED, Map.of("title", title, "address", address)).strip();
    }

    /** Each file once. A model's texture has a name of its own besides. */
    List<Asset> assets() throws IOException {
        Map<Path, List<String>> names = new LinkedHashMap<>();
        manifest.forEach((name, file) ->
                names.computeIfAbsent(file, key -> new ArrayList<>()).add(name));
        List<Asset> assets = new ArrayList<>();
        for (Map.Entry<Path, List<String>> entry : names.entrySet()) {
            assets.add(new Asset(entry.getValue(), MoreFiles.asByteSource(entry.getKey()), Files.size(entry.getKey())));
        }
        return assets;
    }

    long assetBytes() throws IOException {
        return assets().stream().mapToLong(Asset::size).sum();
    }

    private SortedMap<String, ByteSource> layOut(String prefix, Place nameOf) throws IOException {
        String root = "../".repeat((int) prefix.chars().filter(c -> c == '/').count());
        SortedMap<String, ByteSource> files = new TreeMap<>();
        files.put(NOTICES, notices());
        files.put(prefix + Script.FILE, script.content());
        ByteSource panel = script.panel();
        if (panel != null) {
            files.put(prefix + Script.PANEL, panel);
        }
        Map<String, Object> parts = new HashMap<>(Map.of("noticesAddress", root + NOTICES));
        if (poster != null) {
            files.put(prefix + POSTER, MoreFiles.asByteSource(poster));
            parts.put("poster", POSTER);
        }
        PercentEscaper address = new PercentEscaper("-._/", false);
        ByteSource html = html(parts, asset -> {
            String name = ASSETS + nameOf.of(asset);
            files.put(name, asset.content());
            return root + address.escape(name);
        });
        files.put(prefix + INDEX, html);
        return files;
    }

    private ByteSource html(Map<String, Object> parts, Place addressOf) throws IOException {
        List<Map<String, Object>> links = new ArrayList<>();
        for (Asset asset : assets()) {
            links.add(Map.of("address", addressOf.of(asset), "names", asset.names()));
        }
        Map<String, Object> values = new HashMap<>(parts);
        values.putAll(Map.of("title", title, "assets", links, "assetBytes", assetBytes()));
        values.put("carets", Resources.toString(Resources.getResource(WebBackend.class, "carets.js"), UTF_8));
        return text(fill(INDEX, values));
    }

    private static String fill(String template, Map<String, Object> values) {
        return new DefaultMustacheFactory()
                .compile("easel/web/" + template)
                .execute(new StringWriter(), values)
                .toString();
    }

    private static ByteSource notices() {
        return Resources.asByteSource(Resources.getResource(WebBackend.class, NOTICES));
    }

    private static String dataAddress(String type, ByteSource content) throws IOException {
        return "data:" + type + ";base64," + Base64.getEncoder().encodeToString(content.read());
    }

    private static ByteSource text(String text) {
        return ByteSource.wrap(text.getBytes(UTF_8));
    }

    /** A development script, with what a browser's debugger needs to step through the scene's Java. */
    public static Map<String, ByteSource> developmentFiles(BuiltScene scene, Script script) throws IOException {
        Map<String, ByteSource> files = new TreeMap<>();
        files.put(Script.FILE, script.content());
        files.put(Script.SOURCE_MAP, MoreFiles.asByteSource(script.folder().resolve(Script.SOURCE_MAP)));
        String packagePath = scene.className()
                .substring(0, scene.className().lastIndexOf('.') + 1)
                .replace('.', '/');
        Map<Path, String> fullNames = scene.files().fullNames();
        for (Path file : scene.files().java()) {
            files.putIfAbsent(
                    Script.SOURCES + "/" + fullNames.getOrDefault(file, packagePath + file.getFileName()),
                    MoreFiles.asByteSource(file));
        }
        files.put(
                CapturePage.TEMPLATE,
                ByteSource.wrap(CapturePage.template(scene).getBytes(UTF_8)));
        files.put(PixelPage.TEMPLATE, ByteSource.wrap(PixelPage.template(scene).getBytes(UTF_8)));
        return files;
    }

    /** A file of the manifest, with all its names. */
    record Asset(List<String> names, ByteSource content, long size) {}

    private interface Place {
        String of(Asset asset) throws IOException;
    }
}
