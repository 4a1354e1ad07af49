package easel.assets.compiler;

import com.google.common.io.MoreFiles;
import easel.common.Fingerprint;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that a conversion may read: one file, and those that it refers to. Each is reported with the hash of the very
 * bytes that were used, so a file that is saved in mid-build cannot leave a wrong result in the cache.
 */
final class Sources {
    /** The reference that stands for the file itself. */
    static final String SELF = "";

    private static final String ABSENT = "absent";
    private static final String TOO_LARGE = "too large";

    private final Path file;
    private final References references;
    private final Map<String, ByteBuffer> alreadyRead = new HashMap<>();

    Sources(Path file, List<Path> roots) {
        this.file = file;
        references = new References(file, roots);
    }

    String name() {
        return Listings.name(file);
    }

    References.Target find(String reference) {
        return reference.equals(SELF) ? new References.Target(file, null) : references.find(reference);
    }

    /** The hash that {@link #read} would report now. */
    String hash(String reference) throws IOException {
        Path path = find(reference).file();
        if (path == null) {
            return ABSENT;
        }
        return Files.size(path) > Limits.FILE_BYTES ? TOO_LARGE : Fingerprint.of(MoreFiles.asByteSource(path));
    }

    /** The file itself, in native memory. */
    ByteBuffer read(Report report) throws IOException {
        return read(SELF, file, report);
    }

    /** A file that it refers to, or null if there is none that may be used. */
    @Nullable
    ByteBuffer read(String reference, Report report) throws IOException {
        Path path = find(reference).file();
        if (path == null) {
            report.add(Report.Kind.READ, reference, ABSENT);
            return null;
        }
        ByteBuffer bytes = alreadyRead.get(reference);
        if (bytes == null) {
            bytes = read(reference, path, report);
            alreadyRead.put(reference, bytes);
        }
        return bytes;
    }

    private static ByteBuffer read(String reference, Path path, Report report) throws IOException {
        try (FileChannel channel = FileChannel.open(path)) {
            long size = channel.size();
            if (size > Limits.FILE_BYTES) {
                report.add(Report.Kind.READ, reference, TOO_LARGE);
                Limits.checkFile(size);
            }
            report.step("reading " + Listings.name(path), size);
            ByteBuffer bytes = ByteBuffer.allocateDirect((int) size).order(ByteOrder.LITTLE_ENDIAN);
            int count = 0;
            while (bytes.hasRemaining() && count >= 0) {
                count = channel.read(bytes);
            }
            report.add(Report.Kind.READ, reference, Fingerprint.of(bytes.flip()));
            Signatures.rejectStandIn(bytes);
            return bytes;
        }
    }
}
