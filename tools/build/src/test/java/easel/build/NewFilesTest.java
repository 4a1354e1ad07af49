package easel.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NewFilesTest {
    @Test
    void aFailureHalfwayLeavesNothingToBlockTheRetry(@TempDir Path root) throws IOException {
        Files.writeString(root.resolve("mine.txt"), "mine");
        Path folder = root.resolve("ana/first");
        String tooLong = "z".repeat(300);
        Map<String, byte[]> files =
                new TreeMap<>(Map.of("First.java", new byte[1], "art/a.png", new byte[1], tooLong, new byte[1]));

        assertThatThrownBy(() -> NewFiles.write(folder, files))
                .isInstanceOf(BuildException.class)
                .hasMessageStartingWith("Nothing was written. " + folder.resolve(tooLong))
                .hasMessageNotContaining("Exception");
        assertThat(root.toFile().list()).containsExactly("mine.txt");
    }
}
