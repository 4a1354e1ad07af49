package easel.site;

import easel.gl.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jsoup.nodes.Element;

/** Finds the links to headings that an article does not have. */
final class Anchors {
    /** A browser takes these for the top of any page. */
    private static final List<String> TOP = List.of("", "top");

    private final Map<String, List<String>> byAddress = new HashMap<>();

    void add(String address, Element body) {
        List<String> anchors = body.select("[id]").eachAttr("id");
        anchors.addAll(body.select("a[name]").eachAttr("name"));
        byAddress.put(address, anchors);
    }

    /** Call it when every article has been added. */
    void check(String address, Element body, Consumer<String> warnings) {
        for (Element link : body.select("a[href*=#]")) {
            String[] parts = link.attr("href").split("#", 2);
            String page = parts[0].isEmpty() ? address : parts[0].replace("../", "");
            List<String> anchors = byAddress.get(page);
            String anchor = Addresses.decoded(parts[1]);
            if (anchors != null && !anchors.contains(anchor) && !TOP.contains(anchor)) {
                warnings.accept(("the link \"" + link.text() + "\" goes to #" + anchor + ", but " + page
                                + " has no such heading. " + Spelling.suggest(anchor, anchors))
                        .strip());
            }
        }
    }
}
