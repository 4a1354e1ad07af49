package easel.build.names;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class NamePatternsTest {
    @Test
    void aJoinedPatternFitsTheJoinedNameAndNoOtherEnding() {
        List<List<String>> parts = List.of(
                List.of("tex/", "tex/"),
                List.of("0", "0"),
                List.of("-", "-"),
                List.of(NamePatterns.NUMBER, "7"),
                List.of(NamePatterns.LETTER, "q"),
                List.of(NamePatterns.UNKNOWN, "old wall"));
        Random random = new Random(17);
        for (int i = 0; i < 500; i++) {
            Set<String> patterns = Set.of("");
            StringBuilder name = new StringBuilder();
            for (int left = random.nextInt(5); left >= 0; left--) {
                List<String> part = parts.get(random.nextInt(parts.size()));
                patterns = NamePatterns.join(patterns, Set.of(part.get(0)), 9);
                name.append(part.get(1));
            }
            String pattern = patterns.iterator().next() + ".png";

            assertThat(NamePatterns.matches(pattern, name + ".png", text -> true))
                    .as("%s", name)
                    .isTrue();
            assertThat(NamePatterns.matches(pattern, name + ".png.pdf", text -> true))
                    .isFalse();
        }
    }
}
