package easel.site;

import easel.build.SceneSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.safety.Cleaner;
import org.jsoup.safety.Safelist;

/** The Markdown of the notes and the manual, which is GitHub's: with tables, headings' anchors and mathematics. */
public final class Markdown {
    private static final List<Extension> EXTENSIONS =
            List.of(TablesExtension.create(), HeadingAnchorExtension.create(), new Mathematics());
    private static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();
    private static final HtmlRenderer RENDERER =
            HtmlRenderer.builder().extensions(EXTENSIONS).build();

    /** No scripts, styles or frames. Addresses are left for {@link Links} to validator. */
    private static final Safelist ALLOWED = Safelist.relaxed()
            .addTags("hr", "kbd", "details", "summary", "figure", "figcaption")
            .addAttributes(":all", "id", "class", "align")
            .removeProtocols("a", "href", "ftp", "http", "https", "mailto")
            .removeProtocols("img", "src", "http", "https");

    private Markdown() {}

    /** A file's syntax tree. */
    public static Node parse(Path file) throws IOException {
        return PARSER.parse(SceneSource.text(file));
    }

    /** An element that holds a tree's HTML. */
    public static Element render(Node tree) {
        Document page = new Cleaner(ALLOWED).clean(Jsoup.parseBodyFragment(RENDERER.render(tree)));
        page.outputSettings().prettyPrint(false);
        return page.body();
    }

    /** The nodes of one type in a tree, in order. */
    public static <T> List<T> find(Class<T> type, Node tree) {
        List<T> found = new ArrayList<>();
        if (type.isInstance(tree)) {
            found.add(type.cast(tree));
        }
        for (Node child = tree.getFirstChild(); child != null; child = child.getNext()) {
            found.addAll(find(type, child));
        }
        return found;
    }
}
