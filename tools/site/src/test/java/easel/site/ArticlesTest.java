package easel.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import easel.gl.Exam;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What becomes of notes as an instructor might write them. */
class ArticlesTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();
    private final Site site = new Site(List.of(), new EditPages());

    private void write(String name, String text) throws IOException {
        Path file = folder.resolve("checkout").resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    private Element page(String markdown) throws IOException {
        write("course-notes/week01.md", markdown);
        Path root = folder.resolve("checkout").toRealPath();
        List<Article> articles = Contents.of(root);
        ArticlePages.add(site, articles, new Links(root, site, articles, List.of()), Map.of(), warnings::add);
        return Jsoup.parse(text("notes/week01.html")).expectFirst("article");
    }

    private String text(String address) throws IOException {
        return site.files().get(address).asCharSource(UTF_8).read();
    }

    @Test
    void texIsKeptFromMarkdownAndPricesFromTex() throws IOException {
        Element page = page("""
                \uFEFF# Light\r
                \r
                Take $a_i * b_i * \\{c\\} < 1$ for $5 or $10, `$x$`, \\$y\\$ and $$n \\cdot l$$.\r
                $$\r
                a \\\\\r
                + b\r
                $$\r
                After.\r
                """);
        assertThat(page.select(Mathematics.FORMULAS).stream().map(Element::wholeText))
                .containsExactly("a_i * b_i * \\{c\\} < 1", "n \\cdot l", "a \\\\\n+ b");
        assertThat(page.select("h1, .display").eachText()).containsExactly("Light", "n \\cdot l");
        assertThat(page.text()).contains("for $5 or $10, $x$, $y$ and").endsWith("After.");
    }

    @Test
    void anyFormulaComesThroughAsItWasWritten() throws IOException {
        List<String> pieces =
                List.of("_", "*", "\\\\", "\\$", "<b>", "&amp;", "[x](y)", "{", "}", " ", "x", "\\,", "\"");
        Random random = new Random(8);
        List<String> formulas = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            StringBuilder tex = new StringBuilder("a");
            random.ints(6, 0, pieces.size()).forEach(piece -> tex.append(pieces.get(piece)));
            formulas.add(tex + "z");
        }
        Element page = page("$" + String.join("$ and $", formulas) + "$");
        assertThat(page.select(Mathematics.FORMULAS).stream().map(Element::wholeText))
                .isEqualTo(formulas);
    }

    @Test
    void linksLeadToTheSitesOwnPages() throws IOException {
        write("docs/rules.md", "# Rules\n## Errors\n### feedback-loop");
        write("course-notes/Más luz.md", "# More");
        write("shaders/sky.glsl", "// <sky>");
        write("course-notes/a+b.svg", "<svg/>");
        write("docs/same.svg", "<svg/>");
        Element page = page("""
                [rule](../docs/rules.md#feedback-loop), `feedback-loop`, [more](M%C3%A1s%20luz.md),
                [sky](/shaders/sky.glsl) ![one](a+b.svg) <img src="../docs/same.svg">""");
        List<String> addresses = page.select("a").eachAttr("href");
        assertThat(addresses.subList(0, 2)).containsOnly("../manual/rules.html#feedback-loop");
        assertThat(text(addresses.get(2).substring(3))).contains("More</h1>");
        assertThat(text(addresses.get(3).substring(3))).contains("// &lt;sky&gt;");
        assertThat(page.select("img").eachAttr("src"))
                .hasSize(2)
                .containsOnly(page.expectFirst("img").attr("src"));
        assertThat(warnings).isEmpty();
    }

    @Test
    void theMenuAndTheSearchShowEachPartOfTheManual() throws IOException {
        write("README.md", "# Easel\n[tests](docs/development/tests.md) [web](docs/web.md) [api](docs/api.md)");
        write("docs/api.md", "# API");
        write("docs/web.md", "# Web\n## Size");
        write("docs/teaching/course.md", "# Course\n## Exams\n[web](../web.md#size)");
        write("docs/development/tests.md", "# Tests");
        page("# Week 1");
        site.addSearch();
        Element course = Jsoup.parse(text("manual/teaching/course.html"));
        assertThat(course.select(".menus nav").eachText())
                .containsExactly("Using Easel Easel Web API", "Teaching with Easel Course", "Working on Easel Tests");
        assertThat(course.select("article p a").eachAttr("href")).containsExactly("../../manual/web.html#size");
        assertThat(site.index().passages())
                .map(passage -> passage.title() + " " + passage.place())
                .contains("API Using Easel", "Exams Teaching with Easel: Course", "Tests Working on Easel");
        assertThat(warnings).isEmpty();
    }

    @Test
    void gitHubsMarkdownIsShownAsThere() throws IOException {
        Element page = page("""
                See https://example.org/a, ~~not this~~.[^why]

                [^why]: Because.

                - [x] done
                - [ ] to do <input type="password">

                > [!WARNING]
                > Mind $x$.

                > [!NOTE] is no alert here.
                """);
        assertThat(page.expectFirst("a").attr("href")).isEqualTo("https://example.org/a");
        assertThat(page.select("del").text()).isEqualTo("not this");
        assertThat(page.select(page.expectFirst("sup a").attr("href")).text()).startsWith("Because.");
        assertThat(page.select("input")).allMatch(box -> box.is("[type=checkbox][disabled]"));
        assertThat(page.select("li:has([checked])").text()).isEqualTo("done");
        assertThat(page.select(".alert.warning p").eachText()).containsExactly("warning", "Mind x.");
        assertThat(page.select("blockquote:not(.alert)").text()).isEqualTo("[!NOTE] is no alert here.");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aTitlesFormulaIsPlainTextInTheTabAndTheMenus() throws IOException {
        page("# Why $2\\pi$ and `sin`\n## The $n^2$ cost\n[here](#the-n2-cost)");
        Element page = Jsoup.parse(text("notes/week01.html"));
        assertThat(page.select("title, .menus a, .outline a").eachText())
                .containsExactly("Why 2π and sin · Easel", "Why 2π and sin", "The n² cost");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aBrokenFormulaOrAnchorGetsAWarning() throws IOException {
        write("course-notes/week02.md", "# Two\n## Más luz");
        page("## Bias\n$\\farc{a}{b}$ [a](#bais) [b](week02.md#m%C3%A1s-luz) [c](week02.md#bias) [d](#top)");
        assertThat(warnings).hasSize(3);
        assertThat(warnings.get(0)).contains("week01.md", "\\farc{a}{b}");
        assertThat(warnings.get(1)).contains("#bais", "Did you mean \"bias\"?");
        assertThat(warnings.get(2)).contains("\"c\" goes to #bias, but notes/week02.html has no such heading");
    }

    @Test
    void theNotesFollowTheirReadmeAndIncludeLinkedSubfolders() throws IOException {
        write("course-notes/README.md", """
                # Front
                Keep [the glossary](glossary.md) open.

                | Page | Needs |
                |---|---|
                | [0](./week00.md) | |
                | [1](week01.md) | [GLSL](glsl.md) |
                | [Lab](lab) | |
                | [GLSL](glsl.md) | [0](week00.md) |
                | [2](week02.md) | |
                | [Glossary](glossary.md) | |

                Start with [week 0](week00.md).""");
        for (String name : List.of("week00", "week02", "week03", "glsl", "glossary", "extra", "lab/b", "lab/draft")) {
            write("course-notes/" + name + ".md", "# " + name);
        }
        write("course-notes/lab/README.md", "# lab\n[b](b.md) [back](../week01.md)");
        page("# week01");
        Element lab = Jsoup.parse(text("notes/lab/README.html"));
        assertThat(lab.select(".menus a").text())
                .isEqualTo("Front week00 week01 lab glsl week02 week03 glossary extra lab/b");
        assertThat(lab.select("article a, .pager a").eachAttr("href"))
                .map(address -> address.replace("../../notes/", ""))
                .containsExactly("lab/b.html", "week01.html", "week01.html", "glsl.html");
    }

    @Test
    void picturesInOneParagraphStandTogetherWithTheirCaptions() throws IOException {
        write("course-notes/a.png", "a");
        write("course-notes/b.svg", "<svg viewBox='0 0 700 20' font-size='22'><text style='font-size: 14px'/></svg>");
        Element page = page("""
                ![one](a.png "1. With `bias` at $0$")
                ![two](a.png "<script>x</script>Two")

                ![three](b.svg)

                In a line: ![four](a.png)""");
        assertThat(page.select(".pictures > figure figcaption").eachText()).containsExactly("1. With bias at 0", "Two");
        assertThat(page.select("figcaption " + Mathematics.FORMULAS)).hasSize(1);
        assertThat(page.select("figure img").eachAttr("alt")).containsExactly("one", "two", "three");
        assertThat(page.expectFirst(".diagram img").attr("style")).isEqualTo("--least-width: 550px");
    }

    private Element exercise() throws IOException {
        write("a.frag", """
                void main() {
                    // exercise, step 2: Dim the light that
                    // task: arrives. Use these:
                    // task: - a half
                    // hint: secret
                    light *= secret;
                    // end exercise
                }""");
        return page("""
                <!-- from: a.frag -->
                ```glsl
                light *= secret;
                ```

                1. Why?

                   <details><summary>Answer</summary>

                   It is $secret$.

                   </details>

                <details><summary>On Windows</summary>Use cmd.</details>""");
    }

    @Test
    void solutionsAnswersAndLongTasksAreFoldedAndTheSearchGivesNoneAway() throws IOException {
        Element page = exercise();
        assertThat(page.select(".task summary").text()).isEqualTo("Task Step 2. Dim the light that arrives.");
        assertThat(page.expectFirst(".task p").wholeText()).isEqualTo("Use these:\n- a half");
        assertThat(page.select(".solution code, .answer .language-math").eachText())
                .containsExactly("light *= secret;", "secret");
        assertThat(site.index().script()).contains("Why?", "Use cmd.").doesNotContain("secret");
    }

    @Test
    void anExamHasTheTasksButNoAnswers() throws IOException {
        System.setProperty(Exam.PROPERTY, "true");
        try {
            Element page = exercise();
            assertThat(page.select(".line").eachText())
                    .containsExactly("// TODO: Step 2. Dim the light that", "// arrives. Use these:", "// - a half");
            assertThat(page.html()).contains("Use cmd.").doesNotContain("secret");
        } finally {
            System.clearProperty(Exam.PROPERTY);
        }
    }

    @Test
    void nothingRunsAndNothingComesFromOutside() throws IOException {
        Files.writeString(folder.resolve("grades.txt"), "private");
        Element page = page("""
                # A <script>alert(1)</script> title

                [one](../../grades.txt) [two](missing.md) [three](javascript:alert(1)) ![four](https://example.org/a.png)
                <b onclick="alert(1)">five</b> <iframe src="https://example.org"></iframe>

                <!-- from: ../grades.txt -->
                ```text
                private
                ```""");
        assertThat(page.select("script, iframe, img, [onclick]")).isEmpty();
        assertThat(page.select("a").eachAttr("href")).containsExactly("https://example.org/a.png");
        assertThat(page.text()).contains("one two three four five");
        assertThat(site.files()).containsOnlyKeys("notes/week01.html");
        assertThat(warnings).hasSize(4).allMatch(warning -> warning.startsWith("course-notes/week01.md: warning: "));
    }
}
