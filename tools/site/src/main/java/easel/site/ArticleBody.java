package easel.site;

import easel.gl.Exam;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;
import org.jsoup.select.Elements;
import org.jspecify.annotations.Nullable;

/** Turns one article into HTML whose code is the real files', and whose links and pictures are the site's own. */
final class ArticleBody {
    private static final Pattern ELSEWHERE = Pattern.compile("(?i)(https?://|mailto:).*");
    /** Such as an option, which a browser would break after its hyphens. A long one has to break somewhere. */
    private static final Pattern HYPHENATED = Pattern.compile("(?<!\\S)(?=\\S{0,24}(?!\\S))[^\\s-]*+-\\S*");

    private final Article article;
    private final Site site;
    private final Links links;
    private final Consumer<String> warnings;
    private final String root;

    ArticleBody(Article article, Site site, Links links, Consumer<String> warnings) {
        this.article = article;
        this.site = site;
        this.links = links;
        this.warnings = warnings;
        root = Addresses.rootFrom(article.address());
    }

    /** {@code terms} are the words that become links where they stand as code, with their addresses. */
    Element render(Map<String, String> terms) throws IOException {
        List<Excerpt> excerpts = setExcerptsAside();
        Element body = Markdown.render(article.tree());
        foldAnswers(body);
        Pictures.arrange(body);
        body.select(Mathematics.FORMULAS).forEach(this::check);
        for (Element link : body.select("a[href]")) {
            redirect(link);
        }
        for (Element picture : body.select("img")) {
            show(picture);
        }
        for (Element code : body.select("p code:not([class]), li code:not([class]), td code:not([class])")) {
            String address = terms.get(code.text());
            if (address != null && code.closest("a, pre") == null) {
                code.wrap("<a class=\"term\" href=\"" + root + address + "\"></a>");
            }
            code.html(HYPHENATED.matcher(Entities.escape(code.wholeText())).replaceAll("<span class=whole>$0</span>"));
        }
        body.select("table").wrap("<div class=\"scrolls\"></div>");
        for (int i = 0; i < excerpts.size(); i++) {
            for (Element gap : body.select("#easel-excerpt-" + i)) {
                gap.after(html(excerpts.get(i), anchorAbove(gap))).remove();
            }
        }
        return body;
    }

    private static void foldAnswers(Element body) {
        Elements answers = body.select("details:has(> summary:matches((?i)^(answer|solution)))");
        if (Exam.isOn()) {
            answers.remove();
        } else {
            answers.addClass("answer");
        }
    }

    private void check(Element formula) {
        String fault = Tex.fault(formula.wholeText());
        if (fault != null) {
            warnings.accept("this formula " + fault + ":\n"
                    + formula.wholeText().indent(4).stripTrailing());
        }
    }

    /** The anchor of the heading that something is under; empty if there is none. */
    private static String anchorAbove(Element element) {
        for (Element at = element;
                at != null;
                at = at.previousElementSibling() == null ? at.parent() : at.previousElementSibling()) {
            if (at.is("h2, h3, h4")) {
                return at.id();
            }
        }
        return "";
    }

    /** Leaves a numbered gap in the tree for each. */
    private List<Excerpt> setExcerptsAside() throws IOException {
        List<Excerpt> excerpts = new ArrayList<>();
        for (FencedCodeBlock fence : Markdown.find(FencedCodeBlock.class, article.tree())) {
            Excerpt excerpt = Excerpt.of(fence, links.root());
            if (excerpt != null) {
                excerpt.differences().forEach(warnings);
                HtmlBlock gap = new HtmlBlock();
                gap.setLiteral("<div id=\"easel-excerpt-" + excerpts.size() + "\"></div>");
                fence.insertAfter(gap);
                fence.unlink();
                excerpts.add(excerpt);
            }
        }
        return excerpts;
    }

    private String html(Excerpt excerpt, String anchor) throws IOException {
        IntSummaryStatistics numbers = excerpt.lines().stream()
                .mapToInt(Line::number)
                .filter(number -> number > 0)
                .summaryStatistics();
        String address = "";
        String editor = "";
        if (numbers.getCount() > 0) {
            Path file = links.root().resolve(excerpt.name()).toRealPath();
            editor = site.editors().to(file, numbers.getMin(), article);
            String listing = links.to(file);
            address = root + Addresses.ofLines(listing, numbers.getMin(), numbers.getMax(), article.address(), anchor);
        }
        return site.fill(
                "excerpt",
                new Listing(excerpt.name(), excerpt.lines()),
                Map.of("address", address, "root", root, "editor", editor));
    }

    private void redirect(Element link) throws IOException {
        String written = link.attr("href");
        if (written.startsWith("#") || ELSEWHERE.matcher(written).matches()) {
            return;
        }
        String[] parts = written.split("#", 2);
        Path target = find(parts[0]);
        if (target == null) {
            link.unwrap();
        } else {
            String address = links.to(target);
            // Only an article has the anchors that it has on GitHub.
            boolean anchored = parts.length > 1 && (address.startsWith("notes/") || address.startsWith("manual/"));
            link.attr("href", root + address + (anchored ? "#" + parts[1] : ""));
        }
    }

    private void show(Element picture) throws IOException {
        String written = picture.attr("src");
        String description = picture.attr("alt");
        if (ELSEWHERE.matcher(written).matches()) {
            // The site asks no other for anything.
            picture.replaceWith(
                    new Element("a").attr("href", written).text(description.isEmpty() ? written : description));
            return;
        }
        Path target = find(written);
        if (target == null || !Files.isRegularFile(target)) {
            picture.replaceWith(new Element("em").text(description));
            return;
        }
        Demo demo = links.shownBy(target);
        String poster = demo == null ? null : demo.picture();
        String address = root + (poster == null ? site.share(target) : poster);
        picture.attr("src", address).attr("loading", "lazy");
        Element figure = picture.parent();
        if (figure == null || !figure.is("figure.picture")) {
            return;
        }
        if (demo != null && poster != null) {
            String anchor = anchorAbove(figure);
            links.shownAt(demo, new Link(article.title(), article.address() + (anchor.isEmpty() ? "" : "#" + anchor)));
            String caption = figure.select("figcaption").html();
            Map<String, String> values = Map.of("root", root, "alt", description, "caption", caption);
            figure.after(site.fill(demo.entry().isFigure() ? "live-figure" : "figure", demo, values))
                    .remove();
            return;
        }
        // Not lazily, or the page would jump under a reader who came by an anchor. A phone can open it and zoom.
        picture.removeAttr("loading").wrap("<a href=\"" + address + "\"></a>");
        if (Listing.extension(target).equals("svg")) {
            figure.attr("class", "diagram").child(0).addClass("scrolls");
            picture.attr("style", "--least-width: " + Pictures.leastWidth(target) + "px");
        }
    }

    private @Nullable Path find(String path) {
        Path target = Links.target(links.root(), article.folder(), path);
        if (target == null) {
            warnings.accept("there is no \"" + path + "\" in the checkout, so the page has only its text.");
        }
        return target;
    }
}
