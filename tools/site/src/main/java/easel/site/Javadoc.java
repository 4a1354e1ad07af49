package easel.site;

import easel.build.BuildException;
import easel.build.Checkout;
import easel.common.CacheFolder;
import easel.common.Fingerprint;
import easel.common.HeldFiles;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * What the JDK's javadoc says of the API that scenes use. Only each page's main part is kept, for the site to frame.
 *
 * @param sources the root of the library's Java
 * @param pages the HTML, by names such as {@code easel/Pipeline.html}
 */
record Javadoc(Path sources, SortedMap<String, String> pages) {
    /** Public only so that the backends and the tools can reach them. Single types say so with {@code @hidden}. */
    private static final String INTERNAL = "easel.gl.checked:easel.gl.state";

    private static final String OPTIONS = "-locale en -quiet -public -encoding UTF-8 -docencoding UTF-8 -Xdoclint:none"
            + " -notimestamp -noindex -nohelp -notree -nonavbar -nodeprecatedlist -noqualifier all --no-platform-links"
            + " -linksource --override-methods summary -subpackages easel -exclude " + INTERNAL;
    private static final Set<String> NOT_PAGES = Set.of("overview-summary.html");

    /** The tool's own listings. They are dropped, but the links to them say where each member is declared. */
    static final String LISTINGS = "src-html/";

    /** Runs the tool only if the library has changed. Null where Easel came without its sources. */
    static @Nullable Javadoc of(Checkout checkout, Consumer<String> progress) throws IOException {
        Path sources = checkout.root().resolve("gl-abstractions/core/src/main/java");
        if (!Files.isDirectory(sources)) {
            return null;
        }
        String key = Fingerprint.of(Runtime.version().toString(), List.of(sources, Checkout.codeOf(Javadoc.class)));
        Path folder = new CacheFolder(checkout.cache().resolve("javadoc")).entry(key, empty -> {
            progress.accept("Writing the Javadoc...");
            runTool(sources, empty);
            keepMainParts(empty);
        });
        SortedMap<String, String> pages = new TreeMap<>();
        for (Path file : filesIn(folder)) {
            pages.put(Addresses.nameFrom(folder, file), Files.readString(file));
        }
        return new Javadoc(sources.toRealPath(), pages);
    }

    private static void runTool(Path sources, Path output) {
        List<String> arguments = new ArrayList<>(List.of(OPTIONS.split(" ", -1)));
        String libraries = Checkout.codeOf(Matrix4f.class) + File.pathSeparator + Checkout.codeOf(Nullable.class);
        arguments.addAll(List.of("-sourcepath", sources.toString(), "-classpath", libraries, "-d", output.toString()));
        StringWriter said = new StringWriter();
        int status = ToolProvider.findFirst("javadoc")
                .orElseThrow(() -> new BuildException("This Java has no javadoc.\nTry: install a whole JDK."))
                .run(new PrintWriter(said), new PrintWriter(said), arguments.toArray(String[]::new));
        if (status != 0) {
            throw new BuildException(
                    "The library's Javadoc has an error:\n" + said.toString().strip());
        }
    }

    private static void keepMainParts(Path folder) throws IOException {
        for (Path file : filesIn(folder)) {
            String name = Addresses.nameFrom(folder, file);
            if (!name.endsWith(".html") || NOT_PAGES.contains(name) || name.startsWith(LISTINGS)) {
                HeldFiles.delete(file);
                continue;
            }
            Document page = Jsoup.parse(file);
            page.outputSettings().prettyPrint(false);
            Element main = page.expectFirst("main");
            // These work only with the tool's own script and pictures.
            main.select(".table-tabs, button, script, img, .anchor-link").remove();
            // The list of constants has those of hidden types too, under a name that is not a link.
            main.select("li:has(> div.caption:matches(^easel\\.):not(:has(a)))").remove();
            main.select("[aria-labelledby]").removeAttr("aria-labelledby").removeAttr("role");
            main.select("div:has(> h3:containsOwn(inherited from class Object)), hr")
                    .remove();
            Files.writeString(file, main.html());
        }
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> !Files.isDirectory(file)).sorted().toList();
        }
    }
}
