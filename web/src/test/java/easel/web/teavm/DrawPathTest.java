package easel.web.teavm;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DrawPathTest {
    /** A method that was renamed would otherwise just make pages slower. */
    @Test
    void everyListedMethodExists() throws ClassNotFoundException {
        for (Set<String> list : List.of(DrawPath.INTO_LOOPS, DrawPath.FUNCTIONS, DrawPath.PARTS)) {
            for (String entry : list) {
                String[] words = entry.split(" ");
                assertThat(Class.forName(words[0]).getDeclaredMethods())
                        .extracting(Method::getName)
                        .as(words[0])
                        .contains(words[1]);
            }
        }
    }
}
