package easel.cli.clip;

import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Ends a clip with Easel's name and a checksum of the rest, so that only an unedited clip is ever replaced. */
public final class ClipMark {
    private ClipMark() {}

    static void add(Path clip, ClipFormat format) throws IOException {
        long body = Files.size(clip) - format.bytesThatEndingReplaces();
        byte[] ending = ending(MoreFiles.asByteSource(clip).slice(0, body), format);
        try (RandomAccessFile file = new RandomAccessFile(clip.toFile(), "rw")) {
            file.seek(body);
            file.write(ending);
        }
    }

    /** Whether Easel wrote this file, and nobody has edited it since. */
    public static boolean isOn(Path clip, ClipFormat format) throws IOException {
        int length = ending(ByteSource.empty(), format).length;
        long body = Files.size(clip) - length;
        ByteSource bytes = MoreFiles.asByteSource(clip);
        return body > 0 && Arrays.equals(bytes.slice(body, length).read(), ending(bytes.slice(0, body), format));
    }

    private static byte[] ending(ByteSource body, ClipFormat format) throws IOException {
        return format.ending(("Easel " + body.hash(Hashing.crc32())).getBytes(StandardCharsets.US_ASCII));
    }
}
