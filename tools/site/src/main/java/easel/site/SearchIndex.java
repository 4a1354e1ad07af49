package easel.site;

import com.google.gson.GsonBuilder;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.nodes.Element;

/** The site's full text, in passages that each have an address. The search page indexes them in the browser. */
final class SearchIndex {
    /** An excerpt must not give away a solution or an answer. The rest only repeats what is elsewhere. */
    private static final String LEFT_OUT =
            ".exercise, .answer, .rule-ids, .excerpt figcaption, .stage, figcaption .more";

    /** What a passage is part of. Of equally good matches, a lesson is likelier to be meant than a constant. */
    enum Weight {
        LESSON(2),
        MANUAL(1),
        REFERENCE(0.6),
        FOR_STAFF(0.4),
        CONSTANT(0.25);

        private final double factor;

        Weight(double factor) {
            this.factor = factor;
        }
    }

    /** {@code place} says what it is, or what it is part of. */
    record Passage(String title, String address, String place, double weight, String text) {}

    private final List<Passage> passages = new ArrayList<>();

    void add(Link link, String place, Weight weight, String text) {
        passages.add(new Passage(link.title(), link.address(), place, weight.factor, text));
    }

    /** Adds a passage for the introduction, one for each heading below it, and one for each table's row that has an anchor. */
    void add(Article article, Element body) {
        Part part = article.part();
        Weight weight = part == Part.NOTES ? Weight.LESSON : part == Part.USING ? Weight.MANUAL : Weight.FOR_STAFF;
        // Two parts can have the same heading, such as "Live reload", so the search says whose it is.
        String page = weight == Weight.FOR_STAFF ? part.title + ": " + article.title() : article.title();
        Element searched = body.clone();
        searched.select(LEFT_OUT).remove();
        for (Element row : searched.select("tr[id]:has(td)")) {
            Element term = row.child(0);
            term.remove();
            // What follows the term's link only says where it is explained.
            String title = Markdown.text(term.select("a").isEmpty() ? term : term.expectFirst("a"));
            add(new Link(title, article.address() + "#" + row.id()), page, Weight.MANUAL, Markdown.text(row));
            row.remove();
        }
        Link link = article.link();
        String place = part.title;
        StringBuilder text = new StringBuilder();
        for (Element block : searched.children()) {
            if (block.is("h2[id], h3[id], h4[id]")) {
                add(link, place, weight, text.toString().strip());
                link = new Link(Markdown.text(block), article.address() + "#" + block.id());
                place = page;
                text.setLength(0);
            } else if (!block.nameIs("h1")) {
                text.append(Markdown.text(block)).append(' ');
            }
        }
        add(link, place, weight, text.toString().strip());
    }

    List<Passage> passages() {
        return passages;
    }

    /** A script, and not JSON, so that the search also works in a site that is opened from a disk. */
    String script() {
        return "const PASSAGES = "
                + new GsonBuilder().disableHtmlEscaping().create().toJson(passages) + ";\n";
    }
}
