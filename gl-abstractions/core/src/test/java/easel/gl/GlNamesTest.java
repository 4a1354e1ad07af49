package easel.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Field;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GlNamesTest {
    @Test
    void namesEveryConstant() throws IllegalAccessException {
        for (Field constant : GlConstants.class.getFields()) {
            int value = constant.getInt(null);
            if (value <= Gl.FLOAT || Stream.of(GlslType.values()).noneMatch(type -> type.glConstant() == value)) {
                assertThat(GlNames.of(value)).isEqualTo(value < 7 ? Integer.toString(value) : constant.getName());
            }
        }
        assertThat(GlNames.of(0xABCDE)).isEqualTo("0xabcde");
    }
}
