package easel.desktop.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FontTest {
    @Test
    void wrapsBetweenWordsAndKeepsEmptyLines() {
        assertThat(Font.wrap("one two  three\n\nabcdefghijk", 8 * Font.LETTER))
                .containsExactly("one two ", "three", "", "abcdefgh", "ijk");
    }

    @Test
    void aCaretStaysUnderItsLetterAtEveryWidth() {
        String line = "\t\tfloat speed = distance(first, second) / frame.deltaTime() * 2;";
        for (int columns = 1; columns < 80; columns++) {
            for (int at = 0; at < line.length(); at++) {
                String marked = line.substring(0, at) + "#" + line.substring(at + 1);
                List<String> rows =
                        Font.wrap("error\n" + marked + "\n" + " ".repeat(at) + "^\nend", columns * Font.LETTER);
                List<String> carets =
                        rows.stream().filter(row -> row.contains("^")).toList();
                assertThat(carets).hasSize(1);
                assertThat(rows.get(rows.indexOf(carets.get(0)) - 1).indexOf('#'))
                        .as("%s", rows)
                        .isEqualTo(carets.get(0).indexOf('^'));
            }
        }
    }
}
