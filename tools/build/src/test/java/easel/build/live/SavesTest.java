package easel.build.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class SavesTest {
    @Test
    void savesAreSeenHoweverTheFolderWasReplaced(@TempDir Path root) throws Exception {
        Path scene = root.resolve("term/scene");
        Path shaders = scene.resolve("shaders");
        List<String> warnings = new CopyOnWriteArrayList<>();
        try (Saves saves = new Saves(warnings::add)) {
            saves.watchTree(scene);
            int number = 0;
            for (Path replaced : List.of(scene, shaders, scene.getParent())) {
                for (boolean renamed : List.of(false, true)) {
                    Files.createDirectories(shaders);
                    seesASaveIn(shaders, saves);
                    if (renamed) {
                        Files.move(replaced, root.resolve("old" + number++));
                    } else {
                        PathUtils.deleteDirectory(replaced);
                    }
                }
            }
            Files.createDirectories(shaders);
            seesASaveIn(shaders, saves);
        }
        assertThat(warnings).isEmpty();
    }

    /** First takes the news of the replacement, so that only the save is left to be seen. */
    private static void seesASaveIn(Path folder, Saves saves) throws Exception {
        do {
            saves.await();
        } while (saves.comesWithin(100));
        Files.writeString(folder.resolve("a.frag"), "saved");
        assertThat(saves.comesWithin(20_000)).as("a save in %s", folder).isTrue();
        saves.await();
    }
}
