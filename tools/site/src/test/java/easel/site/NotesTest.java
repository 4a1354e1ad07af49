package easel.site;

import static easel.site.Markdown.find;
import static easel.site.Markdown.parse;
import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the course notes and the manual from rotting: their excerpts are in the real files, and their links lead somewhere. */
class NotesTest {
    private static final Path ROOT = Checkout.locate().root();

    static List<Path> notes() throws IOException {
        return markdownIn("course-notes");
    }

    static List<Path> pages() throws IOException {
        return markdownIn(".", "docs", "docs/teaching", "docs/development", "samples", "course-notes");
    }

    @ParameterizedTest
    @MethodSource("notes")
    void quoteRealFiles(Path page) throws IOException {
        List<String> faults = new ArrayList<>();
        for (FencedCodeBlock fence : find(FencedCodeBlock.class, parse(page))) {
            Excerpt excerpt = Excerpt.of(fence, ROOT);
            if (excerpt != null) {
                faults.addAll(excerpt.differences());
            } else if (List.of("java", "glsl").contains(fence.getInfo())) {
                faults.add("No <!-- from: FILE --> line comes before:\n" + fence.getLiteral());
            }
        }
        assertThat(faults).as(page.toString()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linkToWhatExists(Path page) throws IOException {
        Node document = parse(page);
        List<String> addresses = new ArrayList<>();
        find(Link.class, document).forEach(link -> addresses.add(link.getDestination()));
        find(Image.class, document).forEach(image -> addresses.add(image.getDestination()));
        List<String> dead = new ArrayList<>();
        for (String address : addresses) {
            String[] parts = address.split("#", 2);
            Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
            if (!address.matches("(https?|mailto):.*")
                    && (!Files.exists(target)
                            || (parts.length > 1 && !anchors(target).contains(parts[1])))) {
                dead.add(address);
            }
        }
        assertThat(dead).as("dead links in %s", page).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void haveSoundFormulas(Path page) throws IOException {
        assertThat(Markdown.render(parse(page)).select(Mathematics.FORMULAS))
                .allSatisfy(
                        formula -> assertThat(Tex.fault(formula.wholeText())).isNull());
    }

    private static List<String> anchors(Path page) throws IOException {
        return Markdown.render(parse(page)).select("[id]").eachAttr("id");
    }

    private static List<Path> markdownIn(String... folders) throws IOException {
        List<Path> pages = new ArrayList<>();
        for (String folder : folders) {
            try (Stream<Path> files = Files.list(ROOT.resolve(folder))) {
                files.filter(file -> file.toString().endsWith(".md")).sorted().forEach(pages::add);
            }
        }
        return pages;
    }
}
