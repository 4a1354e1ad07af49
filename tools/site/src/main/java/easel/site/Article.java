package easel.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.renderer.text.TextContentRenderer;

/**
 * A Markdown file that becomes a page.
 *
 * @param file the file, by its real path
 * @param part the notes, or one part of the manual
 * @param address the address of its page
 * @param tree what the file says
 */
record Article(Path file, Part part, String address, Node tree) {
    private static final String SUFFIX = ".md";
    private static final String FRONT = "README" + SUFFIX;

    /** The notes and then the manual. Each starts with its README, and goes on in the order of that page's links. */
    static List<Article> allIn(Path root) throws IOException {
        List<Article> notes = inPart(root, Part.NOTES);
        List<Article> manual = new ArrayList<>();
        add(manual, root.resolve(FRONT), Part.USING, Section.MANUAL.address);
        for (Part part : List.of(Part.USING, Part.TEACHING, Part.DEVELOPMENT)) {
            manual.addAll(inPart(root, part));
        }
        add(manual, root.resolve("samples").resolve(FRONT), Part.USING, "manual/the-samples.html");
        return Stream.concat(inReadingOrder(notes), inReadingOrder(manual))
                .sorted(Comparator.comparing(Article::part))
                .toList();
    }

    private static List<Article> inPart(Path root, Part part) throws IOException {
        Path folder = root.resolve(part.folder);
        List<Article> articles = new ArrayList<>();
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            for (Path file : files.sorted().toList()) {
                String name = file.getFileName().toString();
                if (Listing.extension(file).equals("md") && !name.startsWith(".")) {
                    String address = part == Part.NOTES && name.equalsIgnoreCase(FRONT)
                            ? Section.NOTES.address
                            : part.prefix + Addresses.safe(name.substring(0, name.length() - SUFFIX.length()))
                                    + ".html";
                    add(articles, file, part, address);
                }
            }
        }
        return articles;
    }

    private static void add(List<Article> articles, Path file, Part part, String address) throws IOException {
        if (Files.isRegularFile(file)) {
            Article article = new Article(file.toRealPath(), part, address, Markdown.parse(file));
            articles.add(article.isFront() ? 0 : articles.size(), article);
        }
    }

    /** The weeks go by their names, and the rest by their last links, which are those in the table of contents. */
    private static Stream<Article> inReadingOrder(List<Article> book) {
        List<String> links = book.isEmpty() ? List.of() : book.get(0).destinations();
        return book.stream().sorted(Comparator.comparingInt(article -> {
            int place = links.lastIndexOf(Addresses.nameFrom(book.get(0).folder(), article.file));
            boolean leads = article.isFront() || article.address.startsWith("notes/week");
            return leads ? -1 : place < 0 ? links.size() : place;
        }));
    }

    /** The notes, the manual or the rules. */
    Section section() {
        if (part == Part.NOTES) {
            return Section.NOTES;
        }
        return address.equals(Section.RULES.address) ? Section.RULES : Section.MANUAL;
    }

    private boolean isFront() {
        return section() != Section.RULES && address.equals(section().address);
    }

    private List<String> destinations() {
        return Markdown.find(org.commonmark.node.Link.class, tree).stream()
                .map(org.commonmark.node.Link::getDestination)
                .toList();
    }

    Path folder() {
        return file.resolve("..").normalize();
    }

    /** Its first heading. */
    String title() {
        String heading = firstText(Heading.class);
        return heading.isEmpty() ? file.getFileName().toString() : heading;
    }

    /** Its first paragraph. */
    String opening() {
        return firstText(Paragraph.class);
    }

    private String firstText(Class<? extends Node> type) {
        return Markdown.find(type, tree).stream()
                .findFirst()
                .map(TextContentRenderer.builder().build()::render)
                .orElse("")
                .replace('\n', ' ')
                .strip();
    }

    /** The texts of its headings of one level. */
    List<String> headings(int level) {
        TextContentRenderer text = TextContentRenderer.builder().build();
        return Markdown.find(Heading.class, tree).stream()
                .filter(heading -> heading.getLevel() == level)
                .map(heading -> text.render(heading).strip())
                .toList();
    }

    Link link() {
        return new Link(title(), address);
    }
}
