package easel.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteSource;
import com.google.common.io.Resources;
import easel.build.publish.Page;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.webjars.WebJarVersionLocator;

/** What the pages lean on: the site's own style and script, KaTeX for mathematics, Prism for code, Lunr for the search and Ace for editing. */
final class Libraries {
    private static final String FOLDER = "static/";
    private static final List<String> STYLES =
            List.of("frame.css", "gallery.css", "prose.css", "code.css", "api.css", "edit/links.css");
    private static final List<String> SCRIPTS =
            List.of("site.js", "listings.js", "fitting.js", "scenes.js", "edit/links.js");
    private static final List<String> EDITOR =
            List.of("memory.js", "link.js", "code.js", "running.js", "exercise.js", "edit.js");
    private static final List<String> ACE = List.of("ace.js", "mode-glsl.js", "ext-searchbox.js");
    /** Each after those that it builds on. */
    private static final List<String> PRISM = List.of("core", "markup", "clike", "c", "glsl", "java", "bash");

    private static final Pattern FONT = Pattern.compile("fonts/[\\w-]+\\.woff2");
    /** Every browser that has WebGL2 reads WOFF2. */
    private static final Pattern OLDER_FONT = Pattern.compile(",url\\([^)]+\\.(woff|ttf)\\) format\\([^)]+\\)");

    private final WebJarVersionLocator webJars = new WebJarVersionLocator();

    /** Call it after the scenes have been added, since it adds to their notices. */
    void addTo(Map<String, ByteSource> files) throws IOException {
        files.put(
                FOLDER + "site.css", joined(STYLES.stream().map(Libraries::own).toList()));
        files.put(
                FOLDER + "site.js", joined(SCRIPTS.stream().map(Libraries::own).toList()));
        files.put(
                FOLDER + "search.js",
                joined(List.of(inJar("lunr", "lunr.min.js"), own("ranking.js"), own("search.js"))));
        files.put(FOLDER + "edit.css", own("edit/edit.css"));
        files.put(
                FOLDER + "edit.js",
                joined(EDITOR.stream().map(name -> own("edit/" + name)).toList()));
        files.put(
                FOLDER + "ace.js",
                joined(ACE.stream()
                        .map(name -> inJar("ace-builds", "src-min-noconflict/" + name))
                        .toList()));
        files.put(FOLDER + "icon.svg", own("icon.svg"));
        files.put(
                FOLDER + "prism.js",
                joined(PRISM.stream()
                        .map(part -> inJar("prismjs", "components/prism-" + part + ".min.js"))
                        .toList()));
        files.put(FOLDER + "katex.js", katex());
        String style = inJar("katex", "dist/katex.min.css").asCharSource(UTF_8).read();
        files.put(FOLDER + "katex.css", text(OLDER_FONT.matcher(style).replaceAll("")));
        FONT.matcher(style)
                .results()
                .forEach(font -> files.put(FOLDER + font.group(), inJar("katex", "dist/" + font.group())));
        files.put(
                Page.NOTICES,
                joined(List.of(
                        files.getOrDefault(Page.NOTICES, text("Third-party notices\n")),
                        heading("KaTeX: the site's mathematics. The MIT License"),
                        inJar("katex", "LICENSE"),
                        heading("Prism: the colors of the site's code. The MIT License"),
                        inJar("prismjs", "LICENSE"),
                        heading("Lunr: the site's search. The MIT License"),
                        inJar("lunr", "LICENSE"),
                        heading("Ace: the site's shader editor. The BSD License"),
                        inJar("ace-builds", "LICENSE"))));
    }

    ByteSource katex() {
        return inJar("katex", "dist/katex.min.js");
    }

    private ByteSource inJar(String library, String path) {
        return Resources.asByteSource(
                Resources.getResource(Objects.requireNonNull(webJars.fullPath(library, path), library)));
    }

    private static ByteSource own(String name) {
        return Resources.asByteSource(Resources.getResource(Libraries.class, name));
    }

    private static ByteSource heading(String title) {
        String rule = "=".repeat(78) + "\n";
        return text(rule + title + "\n" + rule);
    }

    private static ByteSource joined(List<ByteSource> parts) {
        List<ByteSource> lines = new ArrayList<>();
        parts.forEach(part -> lines.addAll(List.of(part, text("\n"))));
        return ByteSource.concat(lines);
    }

    private static ByteSource text(String text) {
        return ByteSource.wrap(text.getBytes(UTF_8));
    }
}
