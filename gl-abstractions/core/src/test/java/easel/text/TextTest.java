package easel.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
    @ParameterizedTest
    @CsvSource({
        "0, 0, 0",
        "-2147483648, 0, -2147483648",
        "0.996, 2, 1.00",
        "-0.004, 2, 0.00",
        "-0.05, 3, -0.050",
        "12.5, 0, 13",
        "NaN, 1, NaN",
        "-Infinity, 0, -Infinity"
    })
    void writesNumbers(double value, int decimals, String expected) {
        StringBuilder text = new StringBuilder("x=");
        Digits.append(text, value, decimals);
        assertThat(text).hasToString("x=" + expected);
    }

    @Test
    void listsTheGlyphsInOrderAndWithinTheirCells() {
        List<String> lines = (Glyphs.PATHS + MoreGlyphs.PATHS).lines().toList();
        StrokeAtlas atlas = completeAtlas();
        for (int glyph = 1; glyph < lines.size(); glyph++) {
            String line = lines.get(glyph);
            assertThat(atlas.glyphOf(glyph == StrokeAtlas.BOX ? '中' : line.charAt(0)))
                    .as(line)
                    .isEqualTo(glyph);
            for (String point : line.substring(2).replaceFirst("^=. ", "").split("[ /~]+")) {
                String[] xy = point.split(",");
                assertThat(Integer.parseInt(xy[0]))
                        .as(line)
                        .isBetween(0, StrokeAtlas.CELL_WIDTH - StrokeAtlas.LEFT - StrokeAtlas.REACH);
                assertThat(Integer.parseInt(xy[1]) + StrokeAtlas.BELOW)
                        .as(line)
                        .isBetween(StrokeAtlas.REACH, StrokeAtlas.CELL_HEIGHT - StrokeAtlas.REACH);
            }
        }
    }

    @Test
    void noTwoGlyphsLookAlike() {
        StrokeAtlas atlas = completeAtlas();
        List<String> lines = (Glyphs.PATHS + MoreGlyphs.PATHS).lines().toList();
        Set<String> cells = new HashSet<>();
        for (int glyph = 0; glyph < lines.size(); glyph++) {
            StringBuilder cell = new StringBuilder();
            for (int row = 0; row < StrokeAtlas.HEIGHT / StrokeAtlas.ROWS; row++) {
                int start = StrokeAtlas.rowOf(glyph, row);
                cell.append(Arrays.toString(
                        Arrays.copyOfRange(atlas.texels, start, start + StrokeAtlas.WIDTH / StrokeAtlas.COLUMNS)));
            }
            // The cedilla is there twice: as a mark, and as a character.
            assertThat(cells.add(cell.toString()))
                    .as(lines.get(glyph))
                    .isEqualTo(!lines.get(glyph).startsWith("¸"));
        }
    }

    @Test
    void digitsAreEquallyWideSoThatCountersHoldStill() {
        StrokeAtlas atlas = new StrokeAtlas();
        assertThat("0123456789".chars().mapToObj(digit -> atlas.width(atlas.glyphOf((char) digit))))
                .containsOnly(8);
    }

    @Test
    void takesLettersApartAsUnicodeDoes() {
        for (char letter = 0; letter < 0x2200; letter++) {
            String parts = parts(letter);
            if (parts.length() > 1) {
                assertThat(parts).isEqualTo(Normalizer.normalize(String.valueOf(letter), Normalizer.Form.NFD));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"A0, AC", "AE, 17F", "218, 21B", "1EA0, 1EF9", "38E, 3A1", "3A3, 3CE", "400, 45F", "490, 493"})
    void coversTheAlphabets(String first, String last) {
        StrokeAtlas atlas = completeAtlas();
        for (int letter = Integer.parseInt(first, 16); letter <= Integer.parseInt(last, 16); letter++) {
            String parts = parts((char) letter).replace(String.valueOf(Accents.HORN), "");
            assertThat(parts.chars().map(part -> atlas.glyphOf((char) part)))
                    .as(parts)
                    .doesNotContain(StrokeAtlas.BOX);
        }
    }

    private static String parts(char letter) {
        int place = Accents.find(letter);
        return place < 0 ? String.valueOf(letter) : parts(Accents.baseAt(place)) + Accents.markAt(place);
    }

    private static StrokeAtlas completeAtlas() {
        StrokeAtlas atlas = new StrokeAtlas();
        atlas.complete();
        return atlas;
    }
}
