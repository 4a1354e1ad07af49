package easel.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.Node;

/** Finds the Markdown files that become pages, and puts them in reading order. */
final class Contents {
    private final Path root;
    private final List<Article> articles = new ArrayList<>();

    private Contents(Path root) {
        this.root = root;
    }

    /** The notes and then the manual. Each starts with its README, and goes on in the order of that page's links. */
    static List<Article> of(Path root) throws IOException {
        Contents contents = new Contents(root.toRealPath());
        contents.add(root.resolve(Article.FRONT), Part.USING, Section.MANUAL.address);
        for (Part part : Part.values()) {
            contents.addFolder(part);
        }
        contents.add(root.resolve("samples").resolve(Article.FRONT), Part.USING, "manual/the-samples.html");
        contents.addLinkedPages();
        return Stream.of(true, false)
                .flatMap(notes -> contents.inReadingOrder(contents.articles.stream()
                        .filter(article -> (article.part() == Part.NOTES) == notes)
                        .toList()))
                .sorted(Comparator.comparing(Article::part))
                .toList();
    }

    private void addFolder(Part part) throws IOException {
        Path folder = root.resolve(part.folder);
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            for (Path file : files.sorted().toList()) {
                add(file, part);
            }
        }
    }

    /** A subfolder may hold drafts, so a page in one is published only if another page links to it. */
    private void addLinkedPages() throws IOException {
        for (int i = 0; i < articles.size(); i++) {
            for (Path file : linkedFrom(articles.get(i), articles.get(i).tree())) {
                // A part comes after the one whose folder holds its own.
                List<Part> parts = Stream.of(Part.values())
                        .filter(part -> file.startsWith(root.resolve(part.folder)))
                        .toList();
                if (!parts.isEmpty() && articles.stream().map(Article::file).noneMatch(file::equals)) {
                    add(file, parts.get(parts.size() - 1));
                }
            }
        }
    }

    private void add(Path file, Part part) throws IOException {
        String name = Addresses.nameFrom(root.resolve(part.folder), file);
        if (Listing.extension(file).equals("md") && !name.startsWith(".")) {
            boolean front = part == Part.NOTES && name.equalsIgnoreCase(Article.FRONT);
            String page = Addresses.safe(name.substring(0, name.length() - ".md".length())) + ".html";
            add(file, part, front ? Section.NOTES.address : part.prefix + page);
        }
    }

    private void add(Path file, Part part, String address) throws IOException {
        if (Files.isRegularFile(file)) {
            Article article = Article.read(file.toRealPath(), part, address);
            articles.add(article.isFront() ? 0 : articles.size(), article);
        }
    }

    /** The files that part of an article links to, in order. A folder stands for its README. */
    private List<Path> linkedFrom(Article article, Node within) {
        List<Path> files = new ArrayList<>();
        for (var link : Markdown.find(org.commonmark.node.Link.class, within)) {
            Path target =
                    Links.target(root, article.folder(), link.getDestination().split("#", 2)[0]);
            if (target != null) {
                files.add(Files.isDirectory(target) ? target.resolve(Article.FRONT) : target);
            }
        }
        return files;
    }

    /** A week that the README does not mention follows the week before it. Any other such page goes last. */
    private Stream<Article> inReadingOrder(List<Article> book) {
        List<Path> order = book.isEmpty() ? List.of() : tableOfContents(book.get(0));
        Map<Article, Integer> places = new HashMap<>();
        int lastWeek = -1;
        for (Article article : book) {
            int place = order.indexOf(article.file());
            if (article.address().startsWith("notes/week")) {
                lastWeek = place < 0 ? lastWeek : place;
                places.put(article, lastWeek);
            } else {
                places.put(article, article.isFront() ? -1 : place < 0 ? order.size() : place);
            }
        }
        return book.stream().sorted(Comparator.comparing(places::get));
    }

    /**
     * Each file once, at its last link, since an introduction mentions pages out of order. If a file is the first link
     * in a table's row, that row decides, whatever comes later.
     */
    private List<Path> tableOfContents(Article front) {
        List<Path> order = new ArrayList<>();
        List<Path> tabled = new ArrayList<>();
        for (Node block = front.tree().getFirstChild(); block != null; block = block.getNext()) {
            List<Node> rows = List.copyOf(Markdown.find(TableRow.class, block));
            for (Node row : rows.isEmpty() ? List.of(block) : rows) {
                List<Path> files = linkedFrom(front, row);
                for (Path file : files) {
                    if (!tabled.contains(file)) {
                        order.remove(file);
                        order.add(file);
                    }
                }
                if (!rows.isEmpty() && !files.isEmpty()) {
                    tabled.add(files.get(0));
                }
            }
        }
        return order;
    }
}
