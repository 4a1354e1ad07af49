package easel.web.jdk.io;

import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.Objects;

/** TeaVM's bulk reads do not move on, and it takes a read of no bytes for the end. */
@SuppressWarnings("UnsynchronizedOverridesSynchronized") // A page has one thread.
abstract class ByteArrayInputStreamPatch extends ByteArrayInputStream {
    ByteArrayInputStreamPatch(byte[] bytes) {
        super(bytes);
    }

    @Override
    public int read(byte[] into, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, into.length);
        if (pos >= count) {
            return -1;
        }
        int read = Math.min(length, count - pos);
        System.arraycopy(buf, pos, into, offset, read);
        pos += read;
        return read;
    }

    @Override
    public byte[] readAllBytes() {
        return readNBytes(available());
    }

    @Override
    public byte[] readNBytes(int length) {
        if (length < 0) {
            throw new IllegalArgumentException("len < 0");
        }
        int begin = pos;
        pos += Math.min(length, count - pos);
        return Arrays.copyOfRange(buf, begin, pos);
    }

    @Override
    public long skip(long length) {
        int skipped = (int) Math.max(0, Math.min(length, count - pos));
        pos += skipped;
        return skipped;
    }
}
