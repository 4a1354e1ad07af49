package easel.cli;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Follows every address in a site's pages and styles. */
final class Crawl {
    private static final Pattern IN_STYLE = Pattern.compile("url\\(\"?([^)\"]+)");

    private Crawl() {}

    static List<Path> filesIn(Path site) throws IOException {
        try (Stream<Path> files = Files.walk(site)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    /** Those that lead to no file or anchor in the site. Only a link that a reader clicks may lead outside. */
    static List<String> deadAddresses(Path site) throws IOException {
        Map<Path, List<String>> addresses = new HashMap<>();
        Map<Path, Set<String>> anchors = new HashMap<>();
        for (Path file : filesIn(site)) {
            List<String> found = new ArrayList<>();
            addresses.put(file, found);
            if (file.toString().endsWith(".css")) {
                IN_STYLE.matcher(Files.readString(file)).results().forEach(url -> found.add(url.group(1)));
            } else if (file.toString().endsWith(".html")) {
                Document page = Jsoup.parse(file);
                anchors.put(file, Set.copyOf(page.select("[id]").eachAttr("id")));
                for (Element element : page.select("[href], [src]").not("a[href~=^(https?|mailto):], [href^=data:]")) {
                    found.add(element.attr(element.hasAttr("src") ? "src" : "href"));
                }
            }
        }
        List<String> dead = new ArrayList<>();
        addresses.forEach((file, found) -> found.forEach(address -> {
            String[] parts = URLDecoder.decode(address, StandardCharsets.UTF_8).split("#", 2);
            String path = parts[0].replaceFirst("\\?.*", "");
            Path target = path.isEmpty() ? file : file.resolveSibling(path).normalize();
            if (!addresses.containsKey(target)
                    || (parts.length > 1 && !anchors.get(target).contains(parts[1]))) {
                dead.add(site.relativize(file) + ": " + address);
            }
        }));
        return dead;
    }
}
