package easel.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FileListTest {
    @Test
    void manyFilesGoByFolderAndOneDocumentStandsOut() {
        List<String> names = new ArrayList<>(List.of("a\u001b.png", "frames/notes.txt"));
        assertThat(FileList.of(names)).containsExactly("  a?.png", "  frames/notes.txt");

        for (int i = 10; i < 40; i++) {
            names.add("frames/" + i + ".png");
        }
        assertThat(FileList.of(names))
                .containsExactly(
                        "  a?.png",
                        "  frames/*.png (30 files, from frames/10.png to frames/39.png)",
                        "  frames/notes.txt");
    }
}
