package easel.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** Lays out an article's pictures. */
final class Pictures {
    /** In CSS pixels. Smaller text is hard to read on a phone. */
    private static final double SMALLEST_LABEL = 11;

    /** The size of an SVG's text where it gives none. */
    private static final double DEFAULT_LABEL = 16;

    private static final Pattern FONT_SIZE =
            Pattern.compile("font(?:-size)?\\s*[=:][\\s\"'a-z]*(\\d+(?:\\.\\d+)?)(?=px|[\"';])");
    private static final Pattern VIEW_WIDTH = Pattern.compile("(\\d+(?:\\.\\d+)?)[\\s,]+\\S+\\s*$");

    private Pictures() {}

    /** Makes each picture a figure, with its title as the caption, where a paragraph holds nothing but pictures. */
    static void arrange(Element body) {
        for (Element paragraph : body.select("p:has(> img)")) {
            if (paragraph.hasText() || !paragraph.children().not("img, br").isEmpty()) {
                continue;
            }
            List<Element> figures =
                    paragraph.select("img").stream().map(Pictures::figure).toList();
            paragraph.replaceWith(
                    figures.size() == 1
                            ? figures.get(0)
                            : new Element("div").addClass("pictures").appendChildren(figures));
        }
    }

    private static Element figure(Element picture) {
        Element figure = new Element("figure").addClass("picture").appendChild(picture);
        if (!picture.attr("title").isBlank()) {
            figure.appendElement("figcaption").appendChildren(Markdown.renderLine(picture.attr("title")));
        }
        picture.removeAttr("title");
        return figure;
    }

    /** The width in CSS pixels below which a diagram's smallest label cannot be read; 0 if it has no labels. */
    static long leastWidth(Path svg) throws IOException {
        String source = new String(Files.readAllBytes(svg), UTF_8);
        Element diagram = Jsoup.parse(source, Parser.xmlParser()).selectFirst("svg:has(text)");
        if (diagram == null) {
            return 0;
        }
        double label = FONT_SIZE
                .matcher(source)
                .results()
                .mapToDouble(size -> Double.parseDouble(size.group(1)))
                .filter(size -> size > 0)
                .min()
                .orElse(DEFAULT_LABEL);
        String box = diagram.hasAttr("viewBox")
                ? diagram.attr("viewBox")
                : diagram.attr("width").replace("px", "") + " 1";
        return VIEW_WIDTH
                .matcher(box)
                .results()
                .mapToLong(
                        width -> Math.round(Double.parseDouble(width.group(1)) * Math.min(1, SMALLEST_LABEL / label)))
                .findFirst()
                .orElse(0);
    }
}
