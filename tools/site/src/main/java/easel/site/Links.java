package easel.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says where the checkout's files are on the site. One that has no page yet gets one when something links to it. */
final class Links {
    private static final Set<String> PICTURES = Set.of("png", "jpg", "jpeg", "gif", "svg", "webp");

    private final Path root;
    private final Site site;
    private final Map<Path, String> pages = new HashMap<>();
    private final Map<Path, Demo> demosByPicture = new HashMap<>();

    private final Map<Entry, Link> homes = new HashMap<>();

    /** {@code root} is a real path. */
    Links(Path root, Site site, List<Article> articles, List<Demo> demos) {
        this.root = root;
        this.site = site;
        for (Article article : articles) {
            pages.put(article.file(), article.address());
            if (article.file().endsWith(Article.FRONT) || !pages.containsKey(article.folder())) {
                pages.put(article.folder(), article.address());
            }
        }
        for (Demo demo : demos) {
            Path folder = demo.entry().source().folder();
            pages.put(folder, demo.address());
            demosByPicture.put(folder.resolve(DemoBuilder.REFERENCE), demo);
            demo.listings().forEach((file, listing) -> {
                if (file.startsWith(folder)) {
                    pages.put(file, demo.address() + "#" + listing.id());
                }
            });
        }
    }

    Path root() {
        return root;
    }

    /** What a relative URL's path leads to from a folder; null if that is missing, or outside the checkout. */
    static @Nullable Path target(Path root, Path folder, String path) {
        try {
            String name = Addresses.decoded(path).replace('\\', '/');
            Path file = (name.startsWith("/") ? root.resolve(name.substring(1)) : folder.resolve(name)).toRealPath();
            return file.startsWith(root) ? file : null;
        } catch (IOException | IllegalArgumentException missing) {
            return null;
        }
    }

    /** The scene that a file is the reference picture of, if that scene is on the site. */
    @Nullable
    Demo shownBy(Path picture) {
        return demosByPicture.get(picture);
    }

    /** Notes that a scene runs at some place in an article. */
    void shownAt(Demo demo, Link place) {
        homes.putIfAbsent(demo.entry(), place);
    }

    /** The first place where a figure runs, or else the notes' contents. */
    Link homeOf(Demo figure) {
        return homes.getOrDefault(figure.entry(), new Link(Section.NOTES.title, Section.NOTES.address));
    }

    /** The address of a file or folder in the checkout. */
    String to(Path target) throws IOException {
        String address = pages.get(target);
        if (address == null) {
            boolean readable = Files.isDirectory(target)
                    || (!PICTURES.contains(Listing.extension(target)) && SourcePages.isText(target));
            address = readable ? SourcePages.add(site, root, target) : site.share(target);
            pages.put(target, address);
        }
        return address;
    }
}
