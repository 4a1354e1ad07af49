package easel.assets.compiler;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads the parts and unsigned numbers of a little-endian file. One that lies past the end shows it to be truncated. */
final class FileParts {
    private FileParts() {}

    static ByteBuffer slice(ByteBuffer file, long start, long length) {
        if (start < 0 || length < 0 || length > file.limit() - start) {
            throw BadAsset.truncated("it lists more data than it holds");
        }
        return file.slice((int) start, (int) length).order(ByteOrder.LITTLE_ENDIAN);
    }

    static int u16(ByteBuffer file, int at) {
        return slice(file, at, 2).getChar(0);
    }

    static int u24(ByteBuffer file, int at) {
        return u16(file, at) | (slice(file, at + 2, 1).get(0) & 0xFF) << 16;
    }

    static long u32(ByteBuffer file, int at) {
        return Integer.toUnsignedLong(slice(file, at, 4).getInt(0));
    }
}
