package easel.site;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;

/**
 * A Markdown file that becomes a page.
 *
 * @param file the file, by its real path
 * @param part the notes, or one part of the manual
 * @param address the address of its page
 * @param title its first heading, as plain text
 * @param tree what the file says
 */
record Article(Path file, Part part, String address, String title, Node tree) {
    /** The page that stands for a folder. */
    static final String FRONT = "README.md";

    static Article read(Path file, Part part, String address) throws IOException {
        Node tree = Markdown.parse(file);
        String heading = firstText(Heading.class, tree);
        return new Article(
                file, part, address, heading.isEmpty() ? file.getFileName().toString() : heading, tree);
    }

    /** The notes, the manual or the rules. */
    Section section() {
        if (part == Part.NOTES) {
            return Section.NOTES;
        }
        return address.equals(Section.RULES.address) ? Section.RULES : Section.MANUAL;
    }

    boolean isFront() {
        return section() != Section.RULES && address.equals(section().address);
    }

    Path folder() {
        return file.resolve("..").normalize();
    }

    /** Its first paragraph. */
    String opening() {
        return firstText(Paragraph.class, tree);
    }

    private static String firstText(Class<? extends Node> type, Node tree) {
        return Markdown.find(type, tree).stream().findFirst().map(Article::text).orElse("");
    }

    /** The texts of its headings of one level. */
    List<String> headings(int level) {
        return Markdown.find(Heading.class, tree).stream()
                .filter(heading -> heading.getLevel() == level)
                .map(Article::text)
                .toList();
    }

    private static String text(Node node) {
        return Markdown.text(Markdown.render(node));
    }

    Link link() {
        return new Link(title, address);
    }
}
