package easel.common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.ByteSource;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FingerprintTest {
    @TempDir
    Path folder;

    @Test
    void theSameBytesHaveOneFingerprintInAnyForm() throws IOException {
        byte[] bytes = "d\u00e9j\u00e0 vu, and more than one block of it".getBytes(UTF_8);
        ByteBuffer buffer = ByteBuffer.allocateDirect(bytes.length).put(bytes).flip();

        assertThat(Fingerprint.of(new String(bytes, UTF_8)))
                .matches("[0-9a-f]{32}")
                .isEqualTo(Fingerprint.of(buffer))
                .isEqualTo(Fingerprint.of(ByteSource.wrap(bytes)))
                .isEqualTo(Fingerprint.of(Files.write(folder.resolve("file"), bytes)));
        assertThat(buffer.remaining()).isEqualTo(bytes.length);
    }

    @Test
    void aTreeGoesByItsNamesAndContentsAndNotByItsPlace() throws IOException {
        Path tree = Files.createDirectory(folder.resolve("tree"));
        Files.writeString(tree.resolve("a"), "one");
        String first = Fingerprint.of("", List.of(tree));

        Path moved = Files.move(tree, folder.resolve("moved"));
        assertThat(Fingerprint.of("", List.of(moved))).isEqualTo(first);
        assertThat(Fingerprint.of("a setting", List.of(moved))).isNotEqualTo(first);
        Files.writeString(moved.resolve("a"), "two");
        String edited = Fingerprint.of("", List.of(moved));
        assertThat(edited).isNotEqualTo(first);
        Files.move(moved.resolve("a"), moved.resolve("b"));
        assertThat(Fingerprint.of("", List.of(moved))).isNotEqualTo(edited);
    }
}
