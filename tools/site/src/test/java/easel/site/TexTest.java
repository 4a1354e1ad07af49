package easel.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TexTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2\\pi r^2                         | 2π r²
            \\mathbf{n} \\cdot \\hat{l}       | n ⋅ l
            \\frac{1}{\\pi} \\cos\\theta      | 1/π cosθ
            \\frac{a+b}{2}                    | (a+b)/(2)
            \\left(\\sqrt{x}\\right)\\,\\$    | (√(x)) $
            """)
    void readsAsPlainText(String tex, String plain) {
        assertThat(Tex.plain(tex)).isEqualTo(plain);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            \\farc{a}{b}                         | has \\farc, which KaTeX does not know
            \\begin{pmatix} a \\end{pmatix}      | has \\begin{pmatix}, which KaTeX does not know
            \\begin{pmatrix} a \\end{bmatrix}    | is missing a \\end{pmatrix}
            \\frac{a}{b                          | is missing a }
            \\left( a                            | is missing a \\right
            a}                                   | has a } that closes nothing
            x^                                   | has nothing after ^
            \\newcommand{\\half}{0.5} \\half     |
            \\{ a \\\\b \\leftarrow c % {        |
            """)
    void namesTheUsualMistakes(String tex, String fault) {
        assertThat(Tex.fault(tex)).isEqualTo(fault);
    }

    @Test
    void aSoundFormulaPassesAndFailsWithoutOneOfItsBraces() {
        List<String> wrappers = List.of(
                "\\frac{#}{2}", "\\left\\{#\\right.", "x^{#}", "\\begin{aligned}#&=1\\\\y\\end{aligned}", "\\sin #");
        Random random = new Random(3);
        for (int i = 0; i < 200; i++) {
            String tex = "\\alpha ";
            for (int depth = 0; depth < 5; depth++) {
                tex = wrappers.get(random.nextInt(wrappers.size())).replace("#", tex);
            }
            assertThat(Tex.fault(tex)).as(tex).isNull();
            assertThat(Tex.fault(tex.replace("\\alpha ", "{\\alpha "))).as(tex).startsWith("is missing");
        }
    }
}
