package easel.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SpellingTest {
    private static final List<String> KNOWN = List.of("model", "viewProjection", "lights[0].color");

    @Test
    void offersTheNearestName() {
        assertThat(Spelling.suggest("modle", KNOWN)).isEqualTo("Did you mean \"model\"?");
        assertThat(Spelling.nearest("VIEWPROJECTION", KNOWN)).isEqualTo("viewProjection");
        assertThat(Spelling.nearest("light[0].colour", KNOWN)).isEqualTo("lights[0].color");
    }

    @Test
    void listsTheNamesWhenNoneIsNear() {
        assertThat(Spelling.suggest("time", KNOWN)).isEqualTo("There are: model, viewProjection, lights[0].color.");
        assertThat(Spelling.suggest("time", List.of())).isEqualTo("There are none.");
    }
}
