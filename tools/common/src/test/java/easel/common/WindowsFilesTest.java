package easel.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Properties;
import java.util.Queue;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Windows' drives, held files and code pages, as far as they can be shown on any system. */
class WindowsFilesTest {
    @AutoClose
    private final FileSystem windows = Jimfs.newFileSystem(
            Configuration.windows().toBuilder().setRoots("C:\\", "D:\\").build());

    private final Path file = windows.getPath("C:\\tweaks.txt");

    @Test
    void aFileOnAnotherDriveHasItsWholePathForAName() {
        Path folder = windows.getPath("C:\\class");
        assertThat(RelativeNames.of(folder, windows.getPath("C:\\class\\ana\\boats")))
                .isEqualTo("ana/boats");
        assertThat(RelativeNames.of(folder, windows.getPath("c:\\late\\ben"))).isEqualTo("../late/ben");
        assertThat(RelativeNames.of(folder, windows.getPath("D:\\late\\ben"))).isEqualTo("D:/late/ben");
    }

    @Test
    void aHeldFileIsTriedAgainUntilItIsFree() throws IOException {
        Queue<IOException> refusals = new ArrayDeque<>(List.of(
                new AccessDeniedException("tweaks.txt"),
                new FileSystemException("tweaks.txt", null, "it is being used by another process")));
        HeldFiles.retry(file, () -> {
            if (!refusals.isEmpty()) {
                throw refusals.remove();
            }
            Files.writeString(file, "saved");
        });
        assertThat(Files.readString(file)).isEqualTo("saved");
    }

    @Test
    void onlyAHeldFileIsTriedAgainAndNotForever() {
        assertThat(tries(file, new AccessDeniedException("tweaks.txt"))).isEqualTo(12);
        assertThat(tries(file, new FileAlreadyExistsException("tweaks.txt"))).isOne();
        Path onUnix = Jimfs.newFileSystem(Configuration.unix()).getPath("/tweaks.txt");
        assertThat(tries(onUnix, new AccessDeniedException("tweaks.txt"))).isOne();
    }

    private static int tries(Path place, IOException refusal) {
        int[] tries = {0};
        assertThatThrownBy(() -> HeldFiles.retry(place, () -> {
                    tries[0]++;
                    throw refusal;
                }))
                .isSameAs(refusal);
        return tries[0];
    }

    @Test
    void aConsoleGetsItsOwnCodePageOnOldAndNewJava() {
        Properties system = new Properties();
        system.setProperty("native.encoding", "Cp1252");
        system.setProperty("sun.stderr.encoding", "cp437");
        assertThat(StreamCharsets.of("stdout", system)).isEqualTo(Charset.forName("windows-1252"));
        assertThat(StreamCharsets.of("stderr", system)).isEqualTo(Charset.forName("IBM437"));

        system.setProperty("stdout.encoding", "cp850");
        assertThat(StreamCharsets.of("stdout", system)).isEqualTo(Charset.forName("IBM850"));

        system.setProperty("stdout.encoding", "cp720");
        assertThat(StreamCharsets.of("stdout", system))
                .as("Java lacks that one")
                .isEqualTo(Charset.forName("Cp1252"));
    }
}
