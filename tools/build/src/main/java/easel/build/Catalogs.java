package easel.build;

import easel.shaders.Checksum;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/**
 * A scene's shader catalogs, named for their contents, since a window or a page may read one while the next is built.
 *
 * @param folder where they are; the caller sees to it that only one build uses it at a time
 */
record Catalogs(Path folder) {
    private static final Duration KEPT = Duration.ofDays(1);

    Path keep(byte[] catalog) throws IOException {
        Path file = folder.resolve(Checksum.of(new String(catalog, StandardCharsets.ISO_8859_1)));
        long now = System.currentTimeMillis();
        if (!file.toFile().setLastModified(now)) {
            File[] old = folder.toFile().listFiles(other -> other.lastModified() < now - KEPT.toMillis());
            for (File other : old == null ? new File[0] : old) {
                Files.delete(other.toPath());
            }
            Files.move(Files.write(Files.createDirectories(folder).resolve("unfinished"), catalog), file);
        }
        return file;
    }
}
