package easel.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class CompiledTest {
    @Test
    void aFileOfAnotherKindOrVersionIsNeverRead() {
        byte[] older = Compiled.MODEL.header();
        older[older.length - 1]--;

        assertThat(Compiled.MODEL.open("a", Compiled.MODEL.header()).remaining())
                .isZero();
        for (byte[] file : new byte[][] {older, Compiled.HDR_IMAGE.header(), {}, {0, 'e'}}) {
            assertThatThrownBy(() -> Compiled.MODEL.open("a.png", file))
                    .hasMessageContaining("\"a.png\" is not a model");
        }
    }
}
