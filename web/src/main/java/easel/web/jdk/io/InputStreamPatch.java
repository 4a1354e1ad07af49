package easel.web.jdk.io;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** TeaVM's versions of these never return: one once it has all its bytes, and the other at the end of the stream. */
abstract class InputStreamPatch extends InputStream {
    @Override
    public int readNBytes(byte[] into, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, into.length);
        int total = 0;
        while (total < length) {
            int count = read(into, offset + total, length - total);
            if (count < 0) {
                break;
            }
            total += count;
        }
        return total;
    }

    @Override
    public void skipNBytes(long length) throws IOException {
        long left = length;
        while (left > 0) {
            long skipped = skip(left);
            if (skipped <= 0 && read() < 0) {
                throw new EOFException();
            }
            left -= Math.max(skipped, 1);
        }
    }
}
