package easel.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Short names for contents, which tell whether work has to be done again. */
public final class Fingerprint {
    /** A larger file goes by its size and time, so that one student's video does not slow everyone's commands. */
    private static final long MOST_BYTES_READ = 64 << 20;

    private Fingerprint() {}

    /** Of a text. */
    public static String of(String text) {
        return Hashing.murmur3_128().hashString(text, UTF_8).toString();
    }

    /** Of a file, which need not exist. */
    public static String of(Path file) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) > MOST_BYTES_READ) {
            return file.toFile().length() + "@" + file.toFile().lastModified();
        }
        return MoreFiles.asByteSource(file).hash(Hashing.murmur3_128()).toString();
    }

    /** Of files and their names. */
    public static String of(Map<String, Path> files) throws IOException {
        Map<String, String> each = new TreeMap<>();
        for (Map.Entry<String, Path> file : files.entrySet()) {
            each.put(file.getKey(), of(file.getValue()));
        }
        return of(each.toString());
    }

    /** Of some settings, and of all that is in or below some paths. */
    public static String of(String settings, Collection<Path> roots) throws IOException {
        StringBuilder parts = new StringBuilder(settings);
        for (Path root : roots) {
            Map<String, Path> files = new TreeMap<>();
            try (Stream<Path> below = Files.walk(root)) {
                below.filter(Files::isRegularFile)
                        .forEach(file -> files.put(root.relativize(file).toString(), file));
            }
            parts.append(of(files));
        }
        return of(parts.toString());
    }
}
