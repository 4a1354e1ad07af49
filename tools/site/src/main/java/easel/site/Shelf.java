package easel.site;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A row of the gallery: one week's samples, or one student's scenes.
 *
 * @param id its anchor
 * @param label the small line above its title, such as {@code Week 9}; may be empty
 * @param heading its title
 * @param notes the address of the week's notes; may be empty
 * @param taken the headings in those notes, among which are the samples' names
 * @param demos the scenes, in the order that the notes take them
 */
record Shelf(String id, String label, String heading, String notes, List<String> taken, List<Demo> demos) {
    /** The notes give a week its title and its order, even if they are not {@code linked}. */
    static List<Shelf> of(List<Demo> demos, List<Article> articles, boolean linked) {
        Map<String, List<Demo>> groups = new LinkedHashMap<>();
        demos.forEach(demo -> groups.computeIfAbsent(demo.entry().group(), group -> new ArrayList<>())
                .add(demo));
        List<Shelf> shelves = new ArrayList<>();
        groups.forEach((group, members) -> shelves.add(of(group, members, articleOf(group, articles), linked)));
        return shelves;
    }

    private static @Nullable Article articleOf(String group, List<Article> articles) {
        return articles.stream()
                .filter(article -> article.address().equals("notes/" + group + ".html"))
                .findFirst()
                .orElse(null);
    }

    private static Shelf of(String group, List<Demo> demos, @Nullable Article notes, boolean linked) {
        String id = group.isEmpty()
                ? "scenes"
                : demos.get(0).entry().ofCourse() ? Addresses.safe(group) : Addresses.opaque("row", group);
        if (notes == null) {
            return new Shelf(id, "", group.isEmpty() ? "Scenes" : group, "", List.of(), demos);
        }
        List<String> taken = notes.headings(3);
        demos.sort(Comparator.comparingInt(demo -> {
            int place = taken.indexOf(demo.entry().source().name());
            return place < 0 ? taken.size() : place;
        }));
        String[] title = notes.title().split(": ", 2);
        return new Shelf(
                id,
                title.length > 1 ? title[0] : "",
                title[title.length - 1],
                linked ? notes.address() : "",
                linked ? taken : List.of(),
                demos);
    }

    /** Where the notes take up a scene; empty if there are no notes. */
    String notesOn(Demo demo) {
        String name = demo.entry().source().name();
        return taken.contains(name) ? notes + "#" + name : notes;
    }

    /** The label and the title, on one line. */
    String caption() {
        return label.isEmpty() ? heading : label + ": " + heading;
    }
}
