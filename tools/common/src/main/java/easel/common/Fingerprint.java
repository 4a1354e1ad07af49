package easel.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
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

    private static final HashFunction HASH = Hashing.murmur3_128();

    private Fingerprint() {}

    /** Of a text. */
    public static String of(String text) {
        return HASH.hashString(text, UTF_8).toString();
    }

    /** Of the bytes that remain in a buffer, which keeps its position. */
    public static String of(ByteBuffer bytes) {
        return HASH.hashBytes(bytes.duplicate()).toString();
    }

    /** Of all of some bytes, however many. */
    public static String of(ByteSource bytes) throws IOException {
        return bytes.hash(HASH).toString();
    }

    /** Of a file, which need not exist. */
    public static String of(Path file) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) > MOST_BYTES_READ) {
            return file.toFile().length() + "@" + file.toFile().lastModified();
        }
        return of(MoreFiles.asByteSource(file));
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
