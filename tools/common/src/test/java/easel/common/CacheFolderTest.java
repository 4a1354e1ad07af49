package easel.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheFolderTest {
    private static final String KEY = Fingerprint.of("key");

    @TempDir
    Path folder;

    @Test
    void anEntryIsMadeOnceUntilItIsRemoved() throws IOException {
        CacheFolder cache = new CacheFolder(folder);
        assertThat(cache.entry(KEY, holding("first")).resolve("text")).hasContent("first");
        assertThat(cache.entry(KEY, holding("second")).resolve("text")).hasContent("first");

        cache.remove(KEY);

        assertThat(folder).isEmptyDirectory();
        assertThat(cache.entry(KEY, holding("third")).resolve("text")).hasContent("third");
    }

    @Test
    void unfinishedWorkIsNotFoundAndFailedWorkLeavesNothing() {
        CacheFolder cache = new CacheFolder(folder);
        assertThatThrownBy(() -> cache.entry(KEY, work -> {
                    holding("half").make(work);
                    assertThat(cache.find(KEY)).isNull();
                    throw new IOException("no room");
                }))
                .hasMessage("no room");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theFirstToFinishWins() throws IOException {
        Path entry = new CacheFolder(folder).entry(KEY, work -> {
            holding("slow").make(work);
            new CacheFolder(folder).entry(KEY, holding("quick"));
        });
        assertThat(entry.resolve("text")).hasContent("quick");
        assertThat(folder.toFile().list()).containsExactly(KEY);
    }

    @Test
    void onlyOldEntriesAndAbandonedDraftsAreRemoved() throws IOException {
        String justUsed = aged(Fingerprint.of("a"), Duration.ofDays(30));
        String inUse = aged(Fingerprint.of("b"), Duration.ofMinutes(5));
        aged(Fingerprint.of("c"), Duration.ofHours(2));
        aged(".easel-99999999-1", Duration.ofHours(2));
        String foreign = aged("notes", Duration.ofDays(30));
        CacheFolder cache = new CacheFolder(folder, 2);

        cache.find(justUsed);
        cache.entry(KEY, holding("new"));

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(KEY, justUsed, inUse, foreign);
    }

    @Test
    void aCacheWithRoomKeepsAnEntryForTwoWeeks() throws IOException {
        String kept = aged(Fingerprint.of("a"), Duration.ofDays(13));
        aged(Fingerprint.of("b"), Duration.ofDays(15));
        new CacheFolder(folder).entry(KEY, holding("new"));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(KEY, kept);
    }

    private String aged(String name, Duration age) throws IOException {
        Path entry = Files.createDirectory(folder.resolve(name));
        holding(name).make(entry);
        Files.setLastModifiedTime(entry, FileTime.from(Instant.now().minus(age)));
        return name;
    }

    private static CacheFolder.Maker holding(String text) {
        return work -> Files.writeString(work.resolve("text"), text);
    }
}
