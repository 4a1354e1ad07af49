package easel.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheFactory;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import easel.common.Fingerprint;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The site's files as they are gathered, and the templates that make its pages. */
final class Site {
    private static final String SEARCH = "search.html";

    private final SortedMap<String, ByteSource> files = new TreeMap<>();
    private final MustacheFactory templates = new DefaultMustacheFactory("easel/site");
    private final List<Section> sections;
    private final SearchIndex index = new SearchIndex();
    private final EditPages editors;

    Site(List<Section> sections, EditPages editors) {
        this.editors = editors;
        this.sections = sections;
    }

    SortedMap<String, ByteSource> files() {
        return files;
    }

    /** Adds a file as it is, and gives its address. Equal files get the same one. */
    String share(Path file) throws IOException {
        ByteSource content = MoreFiles.asByteSource(file);
        String extension = Listing.extension(file).replaceAll("\\W", "");
        String address = "files/" + Fingerprint.of(content) + (extension.isEmpty() ? "" : "." + extension);
        files.put(address, content);
        return address;
    }

    /** Fills a template. A name is looked up in the last scope first. */
    String fill(String template, Object... scopes) {
        return templates
                .compile(template + ".html")
                .execute(new StringWriter(), new ArrayList<>(List.of(scopes)))
                .toString();
    }

    /** Adds a page, of which a template gives what lies between the site's header and footer. */
    void add(Link page, Section section, String template, Map<String, ?> values) {
        List<Map<String, Object>> bar = sections.stream()
                .map(each -> Map.<String, Object>of(
                        "title", each.title, "address", each.address, "current", each == section))
                .toList();
        Map<String, Object> common = Map.of(
                "root", Addresses.rootFrom(page.address()), "pageTitle", page.title(), "kind", template, "bar", bar);
        String html = fill("layout", common, values, Map.of("body", fill(template, common, values)));
        files.put(page.address(), ByteSource.wrap(html.getBytes(UTF_8)));
    }

    EditPages editors() {
        return editors;
    }

    SearchIndex index() {
        return index;
    }

    /** Adds the search page, and the text that has been indexed, which only that page downloads. */
    void addSearch() {
        files.put("static/passages.js", ByteSource.wrap(index.script().getBytes(UTF_8)));
        add(
                new Link("Search", SEARCH),
                Section.GALLERY,
                "search",
                Map.of("glossary", files.containsKey(Addresses.GLOSSARY)));
    }
}
