package easel.conformance.rules;

import easel.gl.Rule;
import easel.rules.Mistake;
import java.util.List;
import java.util.function.Function;

/** Writes the list that ends docs/rules.md, from {@link Rule} and the gallery's messages. */
final class RulesPage {
    static final String MARKER =
            "<!-- GalleryTest writes the rest from Rule. Run it with -Deasel.update=true after a change. -->\n";

    private RulesPage() {}

    /** The list, given what the desktop reports for a broken scene. */
    static String list(List<Mistake> gallery, Function<Mistake, String> report) {
        StringBuilder page = new StringBuilder(MARKER + "\n## Errors\n");
        boolean inHints = false;
        for (Rule rule : Rule.values()) {
            if (rule.isHint() && !inHints) {
                inHints = true;
                page.append("\n## Hints\n");
            }
            List<Mistake> scenes =
                    gallery.stream().filter(mistake -> mistake.rule() == rule).toList();
            Mistake example = scenes.get(0);
            page.append("\n### " + rule.id() + "\n\nExample: " + example.title() + ".\n\n```text\n");
            page.append(withoutLines(
                    rule == Rule.DRIVER_ERROR ? withoutDriversWords(report.apply(example)) : report.apply(example)));
            page.append("\n```\n");
        }
        return page.toString();
    }

    /** Line numbers would make the page stale at every edit of the gallery. */
    private static String withoutLines(String report) {
        return report.substring(0, report.lastIndexOf("\n  "))
                .replaceAll("easel\\.rules\\.\\S+\\(", "MyScene.draw(")
                .replaceAll("\\w+\\.java:\\d+", "MyScene.java:20");
    }

    private static String withoutDriversWords(String report) {
        return report.replaceFirst("\".*\"", "\"...\"");
    }
}
