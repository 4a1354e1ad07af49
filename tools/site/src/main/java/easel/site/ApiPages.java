package easel.site;

import static java.util.Map.entry;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import easel.site.SearchIndex.Weight;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** The Javadoc's pages in the site's frame, each class and member with a link to its source. */
final class ApiPages {
    private static final String FOLDER = "api/";
    private static final String HTML = ".html";
    private static final String PACKAGE = "/package-summary" + HTML;
    private static final Pattern DECLARATION =
            Pattern.compile(Javadoc.LISTINGS + "(?<file>[\\w/]+)[\\w.]*#line.(?<line>\\d+)");

    private ApiPages() {}

    /** Adds them, and gives the classes' addresses by their names. */
    static Map<String, String> add(Site site, Javadoc javadoc, Links links) throws IOException {
        ListMultimap<String, Link> classes =
                MultimapBuilder.treeKeys().arrayListValues().build();
        Map<String, String> terms = new HashMap<>();
        for (String name : javadoc.pages().keySet()) {
            if (isClass(name)) {
                Link page = linkTo(name);
                classes.put(folderOf(name), page);
                terms.putIfAbsent(page.title(), page.address());
            }
        }
        classes.keySet().forEach(folder -> classes.get(folder).sort(Comparator.comparing(Link::title)));
        List<Link> packages =
                classes.keySet().stream().map(name -> linkTo(name + PACKAGE)).toList();
        for (Map.Entry<String, String> part : javadoc.pages().entrySet()) {
            String name = part.getKey();
            Link page = linkTo(name);
            List<Menu> menus = new ArrayList<>(List.of(new Menu("Packages", packages, page.address())));
            if (classes.containsKey(folderOf(name))) {
                menus.add(new Menu("In " + dotted(folderOf(name)), classes.get(folderOf(name)), page.address()));
            }
            Document content = Jsoup.parseBodyFragment(part.getValue());
            content.outputSettings().prettyPrint(false);
            if (isClass(name)) {
                index(site.index(), page, dotted(folderOf(name)), content);
            }
            linkSources(content, page, javadoc, links);
            site.add(
                    page,
                    Section.API,
                    "api",
                    Map.ofEntries(
                            entry("content", content.body().html()),
                            entry("menus", menus),
                            entry("overview", page.address().equals(Section.API.address))));
        }
        return terms;
    }

    private static void index(SearchIndex index, Link page, String javaPackage, Element content) {
        index.add(
                page,
                javaPackage,
                Weight.REFERENCE,
                content.select(".class-description .block").text());
        for (Element member : content.select("section.detail[id]")) {
            String title = member.id()
                    .replace("<init>", member.expectFirst("h3").text())
                    .replaceAll("\\b([a-z]+\\.)+(?=[A-Z])", "")
                    .replace(",", ", ");
            index.add(
                    new Link(title, page.address() + "#" + member.id()),
                    page.title(),
                    title.matches("[A-Z\\d_]+") ? Weight.CONSTANT : Weight.REFERENCE,
                    member.select(".block, dd").text());
        }
    }

    /** Replaces the tool's links to its own listings with one for the class, and one for each member, to the site's. */
    private static void linkSources(Document content, Link page, Javadoc javadoc, Links links) throws IOException {
        for (Element link : content.select("a[href*=" + Javadoc.LISTINGS + "]")) {
            Matcher place = DECLARATION.matcher(link.attr("href"));
            Element member = link.closest("section.detail");
            if (place.find()) {
                int line = Integer.parseInt(place.group("line"));
                String listing = links.to(javadoc.sources().resolve(place.group("file") + ".java"));
                String address = Addresses.rootFrom(page.address())
                        + Addresses.ofLines(listing, line, line, page.address(), member == null ? "" : member.id());
                if (member != null) {
                    member.prependElement("a")
                            .addClass("source")
                            .attr("href", address)
                            .text("Source");
                } else if (link.closest(".type-signature") != null) {
                    content.body()
                            .prependElement("a")
                            .attr("class", "button plain")
                            .attr("href", address)
                            .text("Read the source");
                }
            }
            link.unwrap();
        }
    }

    private static Link linkTo(String name) {
        String title = isClass(name)
                ? name.substring(name.lastIndexOf('/') + 1, name.length() - HTML.length())
                : name.endsWith(PACKAGE) ? dotted(folderOf(name)) : Section.API.title;
        return new Link(title, FOLDER + name);
    }

    private static boolean isClass(String name) {
        return Character.isUpperCase(name.charAt(name.lastIndexOf('/') + 1));
    }

    private static String folderOf(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('/')));
    }

    private static String dotted(String folder) {
        return folder.replace('/', '.');
    }
}
