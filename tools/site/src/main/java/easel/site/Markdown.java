package easel.site;

import easel.build.SceneSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.autolink.AutolinkExtension;
import org.commonmark.ext.footnotes.FootnotesExtension;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.ext.task.list.items.TaskListItemsExtension;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.safety.Cleaner;
import org.jsoup.safety.Safelist;

/** The Markdown of the notes and the manual, which is GitHub's. */
public final class Markdown {
    private static final List<Extension> EXTENSIONS = List.of(
            TablesExtension.create(),
            HeadingAnchorExtension.create(),
            AutolinkExtension.create(),
            StrikethroughExtension.create(),
            TaskListItemsExtension.create(),
            FootnotesExtension.create(),
            new Mathematics());
    private static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();
    private static final HtmlRenderer RENDERER =
            HtmlRenderer.builder().extensions(EXTENSIONS).build();

    /** No scripts, styles or frames. Addresses are left for {@link Links} to check. */
    private static final Safelist ALLOWED = Safelist.relaxed()
            .addTags("hr", "kbd", "details", "summary", "figure", "figcaption", "del", "s", "section", "input")
            .addAttributes("details", "open")
            .addAttributes("a", "name", "aria-label")
            .addAttributes("input", "checked")
            .addEnforcedAttribute("input", "type", "checkbox")
            .addEnforcedAttribute("input", "disabled", "disabled")
            .addAttributes(":all", "id", "class", "align")
            .removeProtocols("a", "href", "ftp", "http", "https", "mailto")
            .removeProtocols("img", "src", "http", "https");

    private static final Pattern ALERT = Pattern.compile("(?i)\\[!(note|tip|important|warning|caution)]\\h*(\\n|$)");

    private Markdown() {}

    /** A file's syntax tree. */
    public static Node parse(Path file) throws IOException {
        return PARSER.parse(SceneSource.text(file));
    }

    /** An element that holds a tree's HTML. */
    public static Element render(Node tree) {
        Document page = new Cleaner(ALLOWED).clean(Jsoup.parseBodyFragment(RENDERER.render(tree)));
        page.outputSettings().prettyPrint(false);
        page.select("blockquote:has(> p:first-child)").forEach(Markdown::markAlert);
        return page.body();
    }

    /** A quotation whose first line is such as {@code [!NOTE]} is an alert. */
    private static void markAlert(Element quote) {
        Element paragraph = quote.child(0);
        if (paragraph.firstChild() instanceof TextNode start) {
            Matcher marker = ALERT.matcher(start.getWholeText());
            if (marker.lookingAt()) {
                String kind = marker.group(1).toLowerCase(Locale.ROOT);
                start.text(start.getWholeText().substring(marker.end()));
                if (!paragraph.hasText() && paragraph.children().isEmpty()) {
                    paragraph.remove();
                }
                quote.addClass("alert")
                        .addClass(kind)
                        .prependElement("p")
                        .addClass("label")
                        .text(kind);
            }
        }
    }

    /** The HTML of a caption, which may hold code, emphasis, links and formulas. */
    static List<org.jsoup.nodes.Node> renderLine(String markdown) {
        // After a tag, "1. The floor" cannot start a list.
        Element line = render(PARSER.parse("<span></span>" + markdown.replace('\n', ' ')))
                .child(0);
        line.child(0).remove();
        return line.childNodesCopy();
    }

    /** What some HTML says, as plain text. */
    static String text(Element html) {
        Element copy = html.clone();
        copy.select(".footnote-ref, .footnote-backref").remove();
        copy.select(Mathematics.FORMULAS).forEach(formula -> formula.text(Tex.plain(formula.wholeText())));
        return copy.text().replaceAll("\\s+", " ");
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
