package easel.common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
    @TempDir
    Path folder;

    @Test
    void savingReplacesAFileAndRemovesAbandonedDrafts() throws IOException {
        Path file = Files.writeString(folder.resolve("tweaks.txt"), "old and long");
        Files.writeString(folder.resolve(".easel-99999999-1"), "half");

        WholeFile.save(file, "new".getBytes(UTF_8));

        assertThat(file).hasContent("new");
        assertThat(folder.toFile().list()).containsExactly("tweaks.txt");
    }

    @Test
    void creatingKeepsAFileThatIsThereAndNamesIt() throws IOException {
        Path file = Files.writeString(folder.resolve("Mine.java"), "mine");

        assertThatThrownBy(() -> WholeFile.create(file, new byte[1])).hasMessage(file + ": A file is in the way");

        assertThat(file).hasContent("mine");
        assertThat(folder.toFile().list()).containsExactly("Mine.java");
    }
}
