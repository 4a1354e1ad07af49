package easel.site;

import static java.util.Map.entry;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The front page, and the page of each scene. */
final class GalleryPages {
    private static final int PICTURES_AT_TOP = 3;

    private GalleryPages() {}

    /** Adds them, and gives the addresses of the course's samples by their names. */
    static Map<String, String> add(Site site, List<Shelf> shelves, List<Article> articles) throws IOException {
        List<Demo> inOrder =
                shelves.stream().flatMap(shelf -> shelf.demos().stream()).toList();
        List<Link> pages = inOrder.stream().map(GalleryPages::linkTo).toList();
        Map<String, String> terms = new HashMap<>();
        for (Shelf shelf : shelves) {
            for (Demo demo : shelf.demos()) {
                addPage(
                        site,
                        demo,
                        new Link(shelf.caption(), Addresses.HOME + "#" + shelf.id()),
                        shelf.notesOn(demo),
                        pages);
                if (demo.entry().ofCourse()) {
                    terms.put(demo.entry().source().name(), demo.address());
                }
            }
        }
        addFrontPage(site, shelves, articles);
        return terms;
    }

    /** A figure has a page beside its code too, which leads back to its place in the notes. */
    static void addFigure(Site site, Demo figure, Link home) throws IOException {
        addPage(site, figure, home, home.address(), List.of());
    }

    private static void addPage(Site site, Demo demo, Link above, String notes, List<Link> pages) throws IOException {
        boolean figure = demo.entry().isFigure();
        site.files().putAll(demo.page().inSite(demo.runningFolder()));
        site.index()
                .add(
                        linkTo(demo),
                        (figure ? "Figure in " : "Scene in ") + above.title(),
                        SearchIndex.Weight.MANUAL,
                        demo.description());
        site.add(
                linkTo(demo),
                figure ? Section.NOTES : Section.GALLERY,
                "demo",
                Map.ofEntries(
                        entry("demo", demo),
                        entry("above", above),
                        entry("walkthrough", notes),
                        entry("editing", site.editors().buttonsOf(demo)),
                        entry("about", demo.summary()),
                        entry(
                                "sample",
                                demo.entry().ofCourse() && !figure
                                        ? demo.entry().source().name()
                                        : ""),
                        entry("listings", List.copyOf(demo.listings().values())),
                        entry("pager", new Menu("", pages, demo.address()))));
    }

    /** Where it shows the course, its headline is the first sentence of the notes. */
    private static void addFrontPage(Site site, List<Shelf> shelves, List<Article> articles) {
        List<Shelf> weeks =
                shelves.stream().filter(shelf -> !shelf.notes().isEmpty()).toList();
        List<Article> notes = articles.stream()
                .filter(article -> article.section() == Section.NOTES && !weeks.isEmpty())
                .toList();
        String[] opening =
                (notes.isEmpty() ? "Scenes made with Easel" : notes.get(0).opening()).split("(?<=\\.) ", 2);
        site.add(
                new Link(Section.GALLERY.title, Addresses.HOME),
                Section.GALLERY,
                "gallery",
                Map.ofEntries(
                        entry("about", opening[0]),
                        entry("more", opening.length > 1 ? opening[1] : ""),
                        entry("start", notes.size() > 1 ? List.of(notes.get(1).link()) : List.of()),
                        entry("featured", featured(weeks)),
                        entry("shelves", shelves)));
    }

    /** The last samples of evenly spaced weeks, from the end of the course. A short gallery needs no preview. */
    private static List<Demo> featured(List<Shelf> weeks) {
        return IntStream.range(0, weeks.size() < PICTURES_AT_TOP ? 0 : PICTURES_AT_TOP)
                .mapToObj(i -> weeks.get((weeks.size() - 1) * (PICTURES_AT_TOP - i) / PICTURES_AT_TOP))
                .map(week -> week.demos().get(week.demos().size() - 1))
                .filter(demo -> demo.picture() != null)
                .toList();
    }

    private static Link linkTo(Demo demo) {
        return new Link(demo.title(), demo.address());
    }
}
