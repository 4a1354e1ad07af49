package easel.build.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class SceneClassesTest {
    private static final String IN_A_JAR = "org/joml/Matrix4f.class";

    @Test
    void aCompilationThatEndsLeavesTheJarsOpenForAnother() throws IOException {
        try (SceneClasses running = SceneClasses.of(List.of());
                InputStream reading = running.getResource(IN_A_JAR).openStream()) {
            byte[] whole;
            try (SceneClasses ending = SceneClasses.of(List.of());
                    InputStream read = ending.getResourceAsStream(IN_A_JAR)) {
                whole = read.readAllBytes();
            }
            assertThat(reading.readAllBytes()).isNotEmpty().isEqualTo(whole);
        }
    }
}
