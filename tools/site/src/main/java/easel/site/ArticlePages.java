package easel.site;

import static java.util.Map.entry;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jsoup.nodes.Element;

/** The pages of the notes, the manual and the rules. */
final class ArticlePages {
    private ArticlePages() {}

    /** {@code terms} has the addresses of classes and samples by their names, to which this adds the rules. */
    static void add(
            Site site, List<Article> articles, Links links, Map<String, String> terms, Consumer<String> warnings)
            throws IOException {
        Map<String, String> linked = new HashMap<>(terms);
        for (Article article : articles) {
            if (article.section() == Section.RULES) {
                article.headings(3).forEach(id -> linked.put(id, article.address() + "#" + id));
            }
        }
        Map<Article, Element> bodies = new LinkedHashMap<>();
        Anchors anchors = new Anchors();
        for (Article article : articles) {
            Element body = new ArticleBody(article, site, links, about(article, links, warnings)).render(linked);
            bodies.put(article, body);
            anchors.add(article.address(), body);
        }
        bodies.forEach((article, body) -> {
            anchors.check(article.address(), body, about(article, links, warnings));
            addPage(site, article, body, articles);
        });
    }

    private static Consumer<String> about(Article article, Links links, Consumer<String> warnings) {
        return text -> warnings.accept(Addresses.nameFrom(links.root(), article.file()) + ": warning: " + text);
    }

    private static void addPage(Site site, Article article, Element body, List<Article> articles) {
        if (article.section() == Section.RULES) {
            listRules(body);
        }
        if (article.address().equals(Addresses.GLOSSARY)) {
            body.select("tbody tr")
                    .forEach(row -> row.id(Addresses.opaque("term", row.child(0).text())));
        }
        Link page = article.link();
        site.index().add(article, body);
        List<Map<String, String>> outline = body.select("h2[id], h3[id]").stream()
                .map(heading -> Map.of("title", Markdown.text(heading), "id", heading.id(), "level", heading.tagName()))
                .toList();
        List<Article> book = articles.stream()
                .filter(other -> (other.part() == Part.NOTES) == (article.part() == Part.NOTES))
                .toList();
        List<Menu> menus = book.stream()
                .map(Article::part)
                .distinct()
                .map(part -> menu(part, book, page))
                .toList();
        site.add(
                page,
                article.section(),
                "article",
                Map.ofEntries(
                        entry("content", body.html()),
                        entry("about", article.opening()),
                        entry("menus", menus),
                        entry("pager", menu(article.part(), book, page)),
                        entry("outline", outline),
                        entry("math", body.selectFirst(Mathematics.FORMULAS) != null)));
    }

    private static Menu menu(Part part, List<Article> book, Link page) {
        List<Link> links = book.stream()
                .filter(article -> article.part() == part)
                .map(Article::link)
                .toList();
        return new Menu(part.title, links, page.address());
    }

    /** Adds every rule's id, by kind, at the end of the introduction. */
    private static void listRules(Element body) {
        Element lists = new Element("nav").addClass("rule-ids").attr("aria-label", "Rules by id");
        String kind = "";
        for (Element heading : body.select("h2, h3")) {
            if (heading.nameIs("h2")) {
                kind = heading.text();
                continue;
            }
            if (!kind.isEmpty()) {
                lists.appendElement("p").addClass("label").text(kind);
                kind = "";
            }
            lists.appendElement("a").attr("href", "#" + heading.id()).text(heading.text());
        }
        Element first = body.selectFirst("h2");
        if (first != null) {
            first.before(lists);
        }
    }
}
